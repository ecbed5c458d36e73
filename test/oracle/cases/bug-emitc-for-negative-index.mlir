// scf.for over index with a negative lower bound, converted to a loop over
// size_t.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '4'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(convert-scf-to-emitc)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @f(%a: i32, %b: i32, %c: i32) -> i32 {
  %lo = arith.index_cast %a : i32 to index
  %hi = arith.index_cast %b : i32 to index
  %st = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %c) -> i32 {
    %n = arith.addi %s, %one : i32
    scf.yield %n : i32
  }
  return %r : i32
}
func.func @main() {
  %a = arith.constant -2 : i32
  %b = arith.constant 2 : i32
  %c = arith.constant 0 : i32
  %r = call @f(%a, %b, %c) : (i32, i32, i32) -> i32
  vector.print %r : i32
  return
}

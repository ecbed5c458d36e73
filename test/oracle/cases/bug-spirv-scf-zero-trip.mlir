// scf.for with an iter_arg that never runs, whose result variable is never
// initialised.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '6'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(convert-scf-to-spirv)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @f(%a: i32, %b: i32, %c: i32) -> i32 {
  %one = arith.constant 1 : i32
  %r = scf.for %i = %a to %b step %one iter_args(%s = %c) -> i32 : i32 {
    %n = arith.addi %s, %i : i32
    scf.yield %n : i32
  }
  return %r : i32
}
func.func @main() {
  %a = arith.constant 3 : i32
  %b = arith.constant 3 : i32
  %c = arith.constant 6 : i32
  %r = call @f(%a, %b, %c) : (i32, i32, i32) -> i32
  vector.print %r : i32
  return
}

// The bug is in an op whose result nothing reads, which must survive inlining.
// RUN: mlir-morph reduce %s -o - --pipeline=loop-invariant-code-motion | FileCheck %s --implicit-check-not=call --implicit-check-not=arith.addi
// CHECK: arith.remsi

func.func @mix(%x: i32, %divisor: i32, %trips: index) -> i32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.for %i = %zero to %trips step %one {
    %rest = arith.remsi %x, %divisor : i32
  }
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

func.func @main() {
  %five = arith.constant 5 : i32
  %zero = arith.constant 0 : i32
  %never = arith.constant 0 : index
  %unused = call @mix(%five, %zero, %never) : (i32, i32, index) -> i32
  return
}

// Only the value that the loop has at run time can stand in for it.
// RUN: mlir-morph reduce %s -o - -- bash %S/prints.sh 1024 | FileCheck %s
// CHECK:      func.func @main
// CHECK-NEXT:   %[[C:.*]] = arith.constant 1024
// CHECK-NEXT:   vector.print %[[C]]
// CHECK-NEXT:   return

func.func @main() {
  %one = arith.constant 1 : i32
  %r = affine.for %i = 0 to 10 iter_args(%a = %one) -> i32 {
    %twice = arith.addi %a, %a : i32
    affine.yield %twice : i32
  }
  vector.print %r : i32
  return
}

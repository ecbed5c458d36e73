// memref.load of a matrix whose subscript folds to an affine induction
// variable.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(flatten-memref)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%m: memref<2x2xi32>, %x: i32) {
  %z = arith.constant 0 : index
  affine.for %i = 0 to 2 {
    %j = arith.addi %i, %z : index
    memref.store %x, %m[%j, %z] : memref<2x2xi32>
  }
  return
}

// affine.store to a subview whose offset is no valid affine operand.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(affine-fold-memref-alias-ops)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%m: memref<4xf32>, %x: f32, %n: index) {
  %z = arith.constant 0 : index
  %o = arith.constant 1 : index
  scf.for %i = %z to %n step %o {
    %v = memref.subview %m[%i] [1] [1] : memref<4xf32> to memref<f32, strided<[], offset: ?>>
    affine.store %x, %v[] : memref<f32, strided<[], offset: ?>>
  }
  return
}

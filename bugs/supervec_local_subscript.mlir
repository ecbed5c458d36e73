// affine.load whose subscript is a constant defined inside the loop.
// UNSUPPORTED: sanitized
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))' | FileCheck %s
// CHECK: {{^(crash|invalid-ir)}}:

func.func @f(%m: memref<4xi32>) {
  affine.for %i = 0 to 4 {
    %z = arith.constant 0 : index
    %v = affine.load %m[%z] : memref<4xi32>
  }
  return
}

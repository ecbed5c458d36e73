// affine.store whose subscript does not depend on the loop.
// Upstream: https://github.com/llvm/llvm-project/pull/184618
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%m: memref<1xi32>, %x: i32) {
  affine.for %i = 0 to 1 {
    affine.store %x, %m[0] : memref<1xi32>
  }
  return
}

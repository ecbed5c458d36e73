// Inner affine.for whose iter_arg starts as the outer induction variable.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%m: memref<1xi32>) {
  affine.for %i = 0 to 4 {
    %r = affine.for %j = 0 to 2 iter_args(%a = %i) -> index {
      %v = affine.load %m[0] : memref<1xi32>
      affine.yield %a : index
    }
  }
  return
}

// Sequential loop around a parallel one whose iter_arg starts as the outer
// induction variable.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(affine-loop-fusion)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%m: memref<1xi32>, %x: i32) {
  affine.for %i = 0 to 1 {
  }
  affine.for %i = 0 to 2 {
    %r = affine.for %j = 0 to 1 iter_args(%a = %i) -> index {
      affine.store %x, %m[0] : memref<1xi32>
      affine.yield %a : index
    }
  }
  return
}

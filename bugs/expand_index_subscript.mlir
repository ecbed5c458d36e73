// Result of affine.delinearize_index as an affine subscript inside a loop.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(affine-expand-index-ops)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%m: memref<3xi32>) {
  affine.for %i = 0 to 12 {
    %p:2 = affine.delinearize_index %i into (4, 3) : index, index
    %v = affine.load %m[%p#1] : memref<3xi32>
    vector.print %v : i32
  }
  return
}

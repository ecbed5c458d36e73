// Loop that holds an op which takes no vectors.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%x: index) {
  affine.for %i = 0 to 4 {
    %c = index.cmp sgt(%x, %x)
  }
  return
}

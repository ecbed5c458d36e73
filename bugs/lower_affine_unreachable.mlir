// affine.load in an unreachable block inside an affine.for.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(lower-affine)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%m: memref<4xi32>) {
  affine.for %i = 0 to 4 {
    scf.execute_region {
      cf.br ^exit
    ^dead:
      %v = affine.load %m[%i] : memref<4xi32>
      cf.br ^exit
    ^exit:
      scf.yield
    }
  }
  return
}

// Inner affine.for with an iter_arg, inside an op that is no affine loop.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%x: index) {
  affine.for %i = 0 to 4 {
    scf.execute_region {
      %r = affine.for %j = 0 to 2 iter_args(%a = %x) -> index {
        affine.yield %a : index
      }
      scf.yield
    }
  }
  return
}

// affine.for bounded by a minimum over the induction variable of a loop that
// never runs.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(canonicalize)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%m: memref<1xi32>, %x: i32) {
  %z = arith.constant 0 : index
  affine.for %i = 0 to affine_map<()[s0] -> (0)>()[%z] {
    affine.for %j = 0 to min affine_map<(d0)[s0] -> (d0, 0)>(%i)[%z] {
      affine.store %x, %m[0] : memref<1xi32>
    }
  }
  return
}

// Two-deep affine nest whose body has a side effect that is no affine access.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(affine-loop-tile{tile-size=2}))' | FileCheck %s
// CHECK: {{^}}wrong-code:

func.func @main() {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      vector.print %i : index
    }
  }
  return
}

// affine.for that never runs, whose upper bound is the minimum of lb + 1 and a
// value below lb.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(affine-loop-normalize{promote-single-iter=true}))' | FileCheck %s
// CHECK: {{^}}wrong-code:

func.func @main() {
  affine.for %i = 3 to min affine_map<() -> (4, 0)>() {
    vector.print %i : index
  }
  return
}

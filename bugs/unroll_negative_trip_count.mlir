// affine.for whose upper bound is a symbol below its lower bound.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(affine-loop-unroll))' | FileCheck %s
// CHECK: {{^}}wrong-code:

func.func @main() {
  %n = arith.constant -1 : index
  affine.for %i = 0 to %n {
    vector.print %i : index
  }
  return
}

// Inner affine.for whose iter_arg starts as the outer induction variable.
// UNSUPPORTED: sanitized
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))' | FileCheck %s
// CHECK: {{^}}crash:

func.func @main() {
  affine.for %i = 0 to 4 {
    %r = affine.for %j = 0 to 4 iter_args(%a = %i) -> index {
      affine.yield %i : index
    }
  }
  return
}

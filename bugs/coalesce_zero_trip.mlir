// Nest of scf.for loops, one of which has constant bounds and never runs.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(affine-loop-coalescing))' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @main() {
  %z = arith.constant 0 : index
  %o = arith.constant 1 : index
  %n = arith.constant 2 : index
  scf.for %i = %z to %n step %o {
    scf.for %j = %z to %z step %o {
      vector.print %j : index
    }
  }
  return
}

// scf.for whose bound is the induction variable of an affine.for.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(scf-for-loop-peeling)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @main() {
  %z = arith.constant 0 : index
  %s = arith.constant 2 : index
  affine.for %i = 0 to 4 {
    scf.for %j = %z to %i step %s {
      vector.print %j : index
    }
  }
  return
}

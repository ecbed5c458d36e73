// scf.parallel may run its iterations in any order, and ascending order is one.
// RUN: mlir-morph check %s --pipeline='builtin.module(convert-scf-to-cf)' | FileCheck %s
// CHECK: {{^}}ok

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    vector.print %i : index
  }
  return
}

// scf.for over i16 with a run-time bound.
// Upstream: https://github.com/llvm/llvm-project/issues/216631
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(scf-for-loop-peeling)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%n: i16) {
  %z = arith.constant 0 : i16
  %s = arith.constant 2 : i16
  scf.for %i = %z to %n step %s : i16 {
    vector.print %i : i16
  }
  return
}

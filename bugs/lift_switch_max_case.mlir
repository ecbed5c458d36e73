// cf.switch with the maximum i64 as a case, which the verifier of
// scf.index_switch takes for a duplicate.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(lift-cf-to-scf)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%k: i64) {
  cf.switch %k : i64, [
    default: ^exit,
    1: ^exit,
    9223372036854775807: ^exit
  ]
^exit:
  return
}

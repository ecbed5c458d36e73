// scf.for whose run-time bounds give no iteration.
// Upstream: https://github.com/llvm/llvm-project/issues/223232
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(scf-for-loop-peeling{peel-front=true})' | FileCheck %s
// CHECK: {{^}}wrong-code:

func.func @f(%n: index) {
  %z = arith.constant 0 : index
  %o = arith.constant 1 : index
  scf.for %i = %z to %n step %o {
    vector.print %i : index
  }
  return
}
func.func @main() {
  %n = arith.constant 0 : index
  call @f(%n) : (index) -> ()
  return
}

// scf.for whose induction variable is only multiplied by a negative constant.
// Upstream: https://github.com/llvm/llvm-project/issues/56235
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(scf-for-loop-range-folding)' | FileCheck %s
// CHECK: {{^}}wrong-code:

func.func @main() {
  %z = arith.constant 0 : index
  %o = arith.constant 1 : index
  %n = arith.constant 2 : index
  %k = arith.constant -1 : index
  scf.for %i = %z to %n step %o {
    %j = arith.muli %i, %k : index
    vector.print %j : index
  }
  return
}

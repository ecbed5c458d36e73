// The loop from 0 to 3 by 2 has two iterations, and after folding and lowering
// its increment wraps and it has more.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(scf-for-loop-range-folding,convert-scf-to-cf)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @main() {
  %lb = arith.constant 0 : i8
  %ub = arith.constant 3 : i8
  %step = arith.constant 2 : i8
  %k = arith.constant 40 : i8
  scf.for %i = %lb to %ub step %step : i8 {
    %v = arith.muli %i, %k : i8
    vector.print %v : i8
  }
  return
}

// scf.for runs an iteration iff lower <= iv < upper, and in B 60 + 90 wraps to
// -106, which is within -120 to 120, while A has no overflow.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(scf-for-loop-range-folding)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @main() {
  %lb = arith.constant -4 : i8
  %ub = arith.constant 4 : i8
  %step = arith.constant 3 : i8
  %k = arith.constant 30 : i8
  scf.for %i = %lb to %ub step %step : i8 {
    %v = arith.muli %i, %k : i8
    vector.print %v : i8
  }
  return
}

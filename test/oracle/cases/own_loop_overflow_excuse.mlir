// B prints 2 in place of 1, and its empty loop with an overflowing increment,
// which A lacks, cannot justify that.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %r = arith.constant 1 : i32
  vector.print %r : i32
  return
}

//--- b.mlir
func.func @main() {
  %lb = arith.constant 0 : i8
  %ub = arith.constant 127 : i8
  %step = arith.constant 100 : i8
  scf.for %i = %lb to %ub step %step : i8 {
  }
  %r = arith.constant 2 : i32
  vector.print %r : i32
  return
}

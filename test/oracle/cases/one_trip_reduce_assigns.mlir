// With one iteration scf.reduce can only return the operand 7 or the initial 3,
// and B prints 99.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %init = arith.constant 3 : i64
  %v = arith.constant 7 : i64
  %r = scf.parallel (%i) = (%c0) to (%c1) step (%c1) init (%init) -> i64 {
    scf.reduce(%v : i64) {
    ^bb0(%lhs: i64, %rhs: i64):
      scf.reduce.return %rhs : i64
    }
  }
  vector.print %r : i64
  return
}

//--- b.mlir
func.func @main() {
  %r = arith.constant 99 : i64
  vector.print %r : i64
  return
}

// B has printed 2 in place of 1, whatever its endless loop does next.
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
  %r = arith.constant 2 : i32
  vector.print %r : i32
  %true = arith.constant true
  scf.while : () -> () {
    scf.condition(%true)
  } do {
    scf.yield
  }
  return
}

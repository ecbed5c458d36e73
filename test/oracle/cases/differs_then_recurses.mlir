// B has printed 2.5 in place of 1.5 before its endless recursion.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %r = arith.constant 1.5 : f64
  vector.print %r : f64
  return
}

//--- b.mlir
func.func @again() {
  func.call @again() : () -> ()
  return
}
func.func @main() {
  %r = arith.constant 2.5 : f64
  vector.print %r : f64
  func.call @again() : () -> ()
  return
}

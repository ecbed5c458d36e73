// cf.assert of false aborts the program, and B returns.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %r = arith.constant 1 : i32
  %false = arith.constant false
  vector.print %r : i32
  cf.assert %false, "fails"
  return
}

//--- b.mlir
func.func @main() {
  %r = arith.constant 1 : i32
  vector.print %r : i32
  return
}

// A reduction with reassoc may add in any order, and only some orders overflow
// to infinity.
// RUN: split-file %s %t
// RUN: %exits 125 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}inexact

//--- a.mlir
func.func @main() {
  %v = arith.constant dense<[3.0e38, 3.0e38, -3.0e38]> : vector<3xf32>
  %r = vector.reduction <add>, %v fastmath<reassoc> : vector<3xf32> into f32
  vector.print %r : f32
  return
}

//--- b.mlir
func.func @main() {
  %r = arith.constant 3.0e38 : f32
  vector.print %r : f32
  return
}

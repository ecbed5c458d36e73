// arith.maxnumf of 0 and -0 is either of them, so dividing by it gives either
// infinity.
// RUN: split-file %s %t
// RUN: %exits 125 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}inexact

//--- a.mlir
func.func @main() {
  %p = arith.constant 0.0 : f32
  %n = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %z = arith.maxnumf %p, %n : f32
  %r = arith.divf %one, %z : f32
  vector.print %r : f32
  return
}

//--- b.mlir
func.func @main() {
  %r = arith.constant 0xFF800000 : f32
  vector.print %r : f32
  return
}

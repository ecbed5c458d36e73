// arith.maxnumf of 0 and -0 is either of them, and never 99.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %p = arith.constant 0.0 : f32
  %n = arith.constant -0.0 : f32
  %r = arith.maxnumf %p, %n : f32
  vector.print %r : f32
  return
}

//--- b.mlir
func.func @main() {
  %r = arith.constant 99.0 : f32
  vector.print %r : f32
  return
}

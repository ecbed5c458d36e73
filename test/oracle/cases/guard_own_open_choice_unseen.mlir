// Either zero that arith.maxnumf may give in B adds to the same 5.
// RUN: split-file %s %t
// RUN: mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}ok

//--- a.mlir
func.func @main() {
  %r = arith.constant 5.0 : f32
  vector.print %r : f32
  return
}

//--- b.mlir
func.func @main() {
  %p = arith.constant 0.0 : f32
  %n = arith.constant -0.0 : f32
  %k = arith.constant 5.0 : f32
  %z = arith.maxnumf %p, %n : f32
  %r = arith.addf %z, %k : f32
  vector.print %r : f32
  return
}

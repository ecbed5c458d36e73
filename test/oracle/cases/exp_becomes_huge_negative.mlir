// math.exp of 1 is about 2.718, and -1e30 is no approximation of it.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %x = arith.constant 1.0 : f32
  %r = math.exp %x : f32
  vector.print %r : f32
  return
}

//--- b.mlir
func.func @main() {
  %r = arith.constant -1.0e30 : f32
  vector.print %r : f32
  return
}

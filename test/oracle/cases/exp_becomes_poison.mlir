// math.exp of 1 is a defined number, which poison does not refine.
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
  %r = ub.poison : f32
  vector.print %r : f32
  return
}

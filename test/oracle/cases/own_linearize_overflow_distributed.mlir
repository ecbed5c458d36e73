// A computes (a - b) * 8 without overflow, and B linearizes a and b apart,
// where the signed overflow is undefined.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %a = arith.constant 4611686018427387904 : index
  %b = arith.constant 4611686018427387903 : index
  %d = arith.subi %a, %b : index
  %c0 = arith.constant 0 : index
  %r = affine.linearize_index [%d, %c0] by (8) : index
  vector.print %r : index
  return
}

//--- b.mlir
func.func @main() {
  %a = arith.constant 4611686018427387904 : index
  %b = arith.constant 4611686018427387903 : index
  %c0 = arith.constant 0 : index
  %x = affine.linearize_index [%a, %c0] by (8) : index
  %y = affine.linearize_index [%b, %c0] by (8) : index
  %r = arith.subi %x, %y : index
  vector.print %r : index
  return
}

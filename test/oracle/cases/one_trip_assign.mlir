// An assign reduction of affine.parallel is defined for a trip count of 1, so A
// prints 7 and B prints 0.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %r = affine.parallel (%i) = (0) to (1) reduce ("assign") -> i32 {
    %v = arith.constant 7 : i32
    affine.yield %v : i32
  }
  vector.print %r : i32
  return
}

//--- b.mlir
func.func @main() {
  %r = arith.constant 0 : i32
  vector.print %r : i32
  return
}

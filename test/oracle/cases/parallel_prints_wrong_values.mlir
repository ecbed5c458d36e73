// A prints 0, 1 and 2 in some order, and no order gives the 100, 101 and 102 of
// B.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  affine.parallel (%i) = (0) to (3) {
    %v = arith.index_cast %i : index to i32
    vector.print %v : i32
  }
  return
}

//--- b.mlir
func.func @main() {
  affine.parallel (%i) = (100) to (103) {
    %v = arith.index_cast %i : index to i32
    vector.print %v : i32
  }
  return
}

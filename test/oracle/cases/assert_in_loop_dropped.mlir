// cf.assert aborts A after two prints, and B prints four values and returns.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  affine.for %i = 0 to 4 {
    %c2 = arith.constant 2 : index
    %ok = arith.cmpi ult, %i, %c2 : index
    cf.assert %ok, "fails"
    vector.print %i : index
  }
  return
}

//--- b.mlir
func.func @main() {
  affine.for %i = 0 to 4 {
    %c2 = arith.constant 2 : index
    %ok = arith.cmpi ult, %i, %c2 : index
    vector.print %i : index
  }
  return
}

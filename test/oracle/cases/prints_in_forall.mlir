// affine.for prints 0 to 2 in order, and the order of side effects across the
// threads of scf.forall is unspecified.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  affine.for %i = 0 to 3 {
    vector.print %i : index
  }
  return
}

//--- b.mlir
func.func @main() {
  scf.forall (%i) in (3) {
    vector.print %i : index
  }
  return
}

// Each thread of the scf.forall writes its own element, so every order gives
// what A gives.
// RUN: split-file %s %t
// RUN: mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}ok

//--- a.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %m = memref.alloca() : memref<4xindex>
  scf.for %i = %c0 to %c4 step %c1 {
    memref.store %i, %m[%i] : memref<4xindex>
  }
  %r = memref.load %m[%c1] : memref<4xindex>
  vector.print %r : index
  return
}

//--- b.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %m = memref.alloca() : memref<4xindex>
  scf.forall (%i) in (4) {
    memref.store %i, %m[%i] : memref<4xindex>
  }
  %r = memref.load %m[%c1] : memref<4xindex>
  vector.print %r : index
  return
}

// The threads of scf.forall run in parallel, so B may lose updates of the sum
// that A computes in order.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %m = memref.alloca() : memref<index>
  memref.store %c0, %m[] : memref<index>
  scf.for %i = %c0 to %c4 step %c1 {
    %old = memref.load %m[] : memref<index>
    %new = arith.addi %old, %i : index
    memref.store %new, %m[] : memref<index>
  }
  %r = memref.load %m[] : memref<index>
  vector.print %r : index
  return
}

//--- b.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %m = memref.alloca() : memref<index>
  memref.store %c0, %m[] : memref<index>
  scf.forall (%i) in (4) {
    %old = memref.load %m[] : memref<index>
    %new = arith.addi %old, %i : index
    memref.store %new, %m[] : memref<index>
  }
  %r = memref.load %m[] : memref<index>
  vector.print %r : index
  return
}

// A carries 7 to the last element, and the threads of scf.forall may read their
// neighbour before it is written.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %v = arith.constant dense<[7, 0, 0, 0]> : vector<4xi16>
  %c3 = arith.constant 3 : index
  %m = memref.alloca() : memref<4xi16>
  vector.store %v, %m[%c0] : memref<4xi16>, vector<4xi16>
  scf.for %i = %c1 to %c4 step %c1 {
    %j = arith.subi %i, %c1 : index
    %x = memref.load %m[%j] : memref<4xi16>
    memref.store %x, %m[%i] : memref<4xi16>
  }
  %r = memref.load %m[%c3] : memref<4xi16>
  vector.print %r : i16
  return
}

//--- b.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %v = arith.constant dense<[7, 0, 0, 0]> : vector<4xi16>
  %c3 = arith.constant 3 : index
  %m = memref.alloca() : memref<4xi16>
  vector.store %v, %m[%c0] : memref<4xi16>, vector<4xi16>
  scf.forall (%i) = (1) to (4) step (1) {
    %j = arith.subi %i, %c1 : index
    %x = memref.load %m[%j] : memref<4xi16>
    memref.store %x, %m[%i] : memref<4xi16>
  }
  %r = memref.load %m[%c3] : memref<4xi16>
  vector.print %r : i16
  return
}

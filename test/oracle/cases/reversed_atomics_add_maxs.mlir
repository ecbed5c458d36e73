// scf.parallel may run its iterations in any order, atomic addi and maxs do not
// commute, and B is A with the rows taken backwards.
// RUN: split-file %s %t
// RUN: %exits 125 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}unjudged

//--- a.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %init = arith.constant 0 : i64
  %v = arith.constant 2 : i64
  %m = memref.alloca() : memref<i64>
  memref.store %init, %m[] : memref<i64>
  scf.parallel (%i, %j) = (%c0, %c0) to (%c4, %c4) step (%c1, %c1) {
    %first = arith.cmpi eq, %i, %c0 : index
    scf.if %first {
      %a = memref.atomic_rmw addi %v, %m[] : (i64, memref<i64>) -> i64
    } else {
      %b = memref.atomic_rmw maxs %v, %m[] : (i64, memref<i64>) -> i64
    }
  }
  %r = memref.load %m[] : memref<i64>
  vector.print %r : i64
  return
}

//--- b.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %init = arith.constant 0 : i64
  %v = arith.constant 2 : i64
  %m = memref.alloca() : memref<i64>
  memref.store %init, %m[] : memref<i64>
  scf.parallel (%i, %j) = (%c0, %c0) to (%c4, %c4) step (%c1, %c1) {
    %c3 = arith.constant 3 : index
    %first = arith.cmpi eq, %i, %c3 : index
    scf.if %first {
      %a = memref.atomic_rmw addi %v, %m[] : (i64, memref<i64>) -> i64
    } else {
      %b = memref.atomic_rmw maxs %v, %m[] : (i64, memref<i64>) -> i64
    }
  }
  %r = memref.load %m[] : memref<i64>
  vector.print %r : i64
  return
}

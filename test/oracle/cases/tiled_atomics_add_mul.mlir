// scf.parallel may run its iterations in any order, and atomic addi and muli do
// not commute, so A has many results.
// RUN: %exits 125 mlir-morph check %s --pipeline='builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=2,2})' | FileCheck %s
// CHECK: {{^}}unjudged

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %init = arith.constant 1 : i32
  %v = arith.constant 2 : i32
  %m = memref.alloca() : memref<i32>
  memref.store %init, %m[] : memref<i32>
  scf.parallel (%i, %j) = (%c0, %c0) to (%c4, %c4) step (%c1, %c1) {
    %first = arith.cmpi eq, %i, %c0 : index
    scf.if %first {
      %a = memref.atomic_rmw addi %v, %m[] : (i32, memref<i32>) -> i32
    } else {
      %b = memref.atomic_rmw muli %v, %m[] : (i32, memref<i32>) -> i32
    }
  }
  %r = memref.load %m[] : memref<i32>
  vector.print %r : i32
  return
}

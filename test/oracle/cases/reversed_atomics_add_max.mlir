// scf.parallel may run its iterations in any order, atomic addf and maximumf do
// not commute, and B is A with the rows taken backwards.
// RUN: split-file %s %t
// RUN: %exits 125 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}unjudged

//--- a.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %init = arith.constant 0.0 : f32
  %v = arith.constant 2.0 : f32
  %m = memref.alloca() : memref<f32>
  memref.store %init, %m[] : memref<f32>
  scf.parallel (%i, %j) = (%c0, %c0) to (%c4, %c4) step (%c1, %c1) {
    %first = arith.cmpi eq, %i, %c0 : index
    scf.if %first {
      %a = memref.atomic_rmw addf %v, %m[] : (f32, memref<f32>) -> f32
    } else {
      %b = memref.atomic_rmw maximumf %v, %m[] : (f32, memref<f32>) -> f32
    }
  }
  %r = memref.load %m[] : memref<f32>
  vector.print %r : f32
  return
}

//--- b.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %init = arith.constant 0.0 : f32
  %v = arith.constant 2.0 : f32
  %m = memref.alloca() : memref<f32>
  memref.store %init, %m[] : memref<f32>
  scf.parallel (%i, %j) = (%c0, %c0) to (%c4, %c4) step (%c1, %c1) {
    %c3 = arith.constant 3 : index
    %first = arith.cmpi eq, %i, %c3 : index
    scf.if %first {
      %a = memref.atomic_rmw addf %v, %m[] : (f32, memref<f32>) -> f32
    } else {
      %b = memref.atomic_rmw maximumf %v, %m[] : (f32, memref<f32>) -> f32
    }
  }
  %r = memref.load %m[] : memref<f32>
  vector.print %r : f32
  return
}

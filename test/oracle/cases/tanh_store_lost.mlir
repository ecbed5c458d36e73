// A loads the tanh that it stored, and B loads memory that was never written.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %x = arith.constant 0.5 : f64
  %m = memref.alloca() : memref<f64>
  %t = math.tanh %x : f64
  memref.store %t, %m[] : memref<f64>
  %r = memref.load %m[] : memref<f64>
  vector.print %r : f64
  return
}

//--- b.mlir
func.func @main() {
  %x = arith.constant 0.5 : f64
  %m = memref.alloca() : memref<f64>
  %t = math.tanh %x : f64
  %r = memref.load %m[] : memref<f64>
  vector.print %r : f64
  return
}

// memref.store needs an index in bounds, and B stores at 4 of 4 whatever the
// stored value is.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %c3 = arith.constant 3 : index
  %x = arith.constant 1.0 : f32
  %m = memref.alloca() : memref<4xf32>
  %e = math.exp %x : f32
  memref.store %e, %m[%c3] : memref<4xf32>
  vector.print %c3 : index
  return
}

//--- b.mlir
func.func @main() {
  %c3 = arith.constant 3 : index
  %x = arith.constant 1.0 : f32
  %m = memref.alloca() : memref<4xf32>
  %e = math.exp %x : f32
  %c4 = arith.constant 4 : index
  memref.store %e, %m[%c4] : memref<4xf32>
  vector.print %c3 : index
  return
}

// Writing to a constant memref.global is undefined, whatever the stored value
// is.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
memref.global "private" @g : memref<2xf32> = dense<0.0>
func.func @main() {
  %c1 = arith.constant 1 : index
  %x = arith.constant 2.0 : f32
  %m = memref.get_global @g : memref<2xf32>
  %l = math.log %x : f32
  affine.store %l, %m[%c1] : memref<2xf32>
  vector.print %c1 : index
  return
}

//--- b.mlir
memref.global "private" constant @g : memref<2xf32> = dense<0.0>
func.func @main() {
  %c1 = arith.constant 1 : index
  %x = arith.constant 2.0 : f32
  %m = memref.get_global @g : memref<2xf32>
  %l = math.log %x : f32
  affine.store %l, %m[%c1] : memref<2xf32>
  vector.print %c1 : index
  return
}

// Producer loop that also prints, and a consumer that reads only a part of what
// it stores.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(affine-loop-fusion)' | FileCheck %s
// CHECK: {{^}}wrong-code:

memref.global "private" @g : memref<2xi32> = dense<0>
func.func @main() {
  %m = memref.get_global @g : memref<2xi32>
  %k = arith.constant 7 : i32
  affine.for %i = 0 to 2 {
    vector.print %k : i32
    affine.store %k, %m[%i] : memref<2xi32>
  }
  affine.for %i = 0 to 1 {
    %v = affine.load %m[0] : memref<2xi32>
  }
  return
}

// Consumer nest that reads the producer's output repeatedly and overwrites the
// producer's input.
// Upstream: https://github.com/llvm/llvm-project/issues/212032
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(affine-loop-fusion{maximal=true})' | FileCheck %s
// CHECK: {{^}}wrong-code:

memref.global "private" @a : memref<2xi32> = dense<[-22, 99]>
memref.global "private" @b : memref<2xi32> = dense<0>
func.func @main() {
  %z = arith.constant 0 : index
  %a = memref.get_global @a : memref<2xi32>
  %b = memref.get_global @b : memref<2xi32>
  affine.for %i = 0 to 2 {
    %v = affine.load %a[%i] : memref<2xi32>
    affine.store %v, %b[%i] : memref<2xi32>
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      %v = affine.load %b[%j] : memref<2xi32>
      affine.store %v, %a[0] : memref<2xi32>
    }
  }
  %r = memref.load %b[%z] : memref<2xi32>
  vector.print %r : i32
  return
}

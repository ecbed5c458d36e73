// affine.for whose dependence runs through a memref.cast of the buffer. The
// result has a data race.
// Upstream: https://github.com/llvm/llvm-project/pull/197081
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(affine-parallelize))' | FileCheck %s
// CHECK: {{^}}wrong-code:

memref.global "private" @g : memref<3xi32> = dense<[1, 2, 3]>
func.func @main() {
  %m = memref.get_global @g : memref<3xi32>
  %v = memref.cast %m : memref<3xi32> to memref<?xi32>
  affine.for %i = 0 to 2 {
    %x = affine.load %m[%i] : memref<3xi32>
    affine.store %x, %v[%i + 1] : memref<?xi32>
  }
  %r = affine.load %m[2] : memref<3xi32>
  vector.print %r : i32
  return
}

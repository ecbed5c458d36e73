// affine.for that never runs, holding an invariant arith.divsi whose run-time
// divisor is zero.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(affine-loop-invariant-code-motion))' | FileCheck %s
// CHECK: {{^}}wrong-code:

memref.global @g : memref<i32> = dense<0>
func.func @main() {
  %m = memref.get_global @g : memref<i32>
  %d = memref.load %m[] : memref<i32>
  %x = arith.constant 7 : i32
  affine.for %i = 0 to 0 {
    %q = arith.divsi %x, %d : i32
    affine.store %q, %m[] : memref<i32>
  }
  vector.print %x : i32
  return
}

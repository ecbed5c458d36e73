// The loops of linalg.transpose are parallel, so with one buffer as input and
// output A already has the race that scf.parallel makes visible.
// RUN: %exits 125 mlir-morph check %s --pipeline='builtin.module(convert-linalg-to-parallel-loops)' | FileCheck %s
// CHECK: {{^}}unjudged

memref.global "private" @g : memref<2x2xf32> = dense<[[1.0, 2.0], [3.0, 4.0]]>
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = memref.get_global @g : memref<2x2xf32>
  linalg.transpose ins(%m : memref<2x2xf32>) outs(%m : memref<2x2xf32>) permutation = [1, 0]
  %r = memref.load %m[%c1, %c0] : memref<2x2xf32>
  vector.print %r : f32
  return
}

// memref.copy promises nothing for a source and a target that overlap, so its
// lowering to memcpy is not at fault.
// RUN: %exits 125 mlir-morph check %s --pipeline='builtin.module(expand-strided-metadata,finalize-memref-to-llvm)' | FileCheck %s
// CHECK: {{^}}unjudged

func.func @main() {
  %c0 = arith.constant 0 : index
  %v = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : vector<4xf64>
  %m = memref.alloca() : memref<4xf64>
  vector.store %v, %m[%c0] : memref<4xf64>, vector<4xf64>
  %a = memref.subview %m[0] [3] [1] : memref<4xf64> to memref<3xf64, strided<[1]>>
  %b = memref.subview %m[1] [3] [1] : memref<4xf64> to memref<3xf64, strided<[1], offset: 1>>
  memref.copy %b, %a : memref<3xf64, strided<[1], offset: 1>> to memref<3xf64, strided<[1]>>
  %r = vector.load %m[%c0] : memref<4xf64>, vector<4xf64>
  vector.print %r : vector<4xf64>
  return
}

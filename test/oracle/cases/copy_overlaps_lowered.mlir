// memref.copy promises nothing for a source and a target that overlap, so its
// lowering to memcpy is not at fault.
// RUN: %exits 125 mlir-morph check %s --pipeline='builtin.module(expand-strided-metadata,finalize-memref-to-llvm)' | FileCheck %s
// CHECK: {{^}}unjudged

func.func @main() {
  %c0 = arith.constant 0 : index
  %v = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
  %m = memref.alloca() : memref<4xi32>
  vector.store %v, %m[%c0] : memref<4xi32>, vector<4xi32>
  %a = memref.subview %m[0] [3] [1] : memref<4xi32> to memref<3xi32, strided<[1]>>
  %b = memref.subview %m[1] [3] [1] : memref<4xi32> to memref<3xi32, strided<[1], offset: 1>>
  memref.copy %a, %b : memref<3xi32, strided<[1]>> to memref<3xi32, strided<[1], offset: 1>>
  %r = vector.load %m[%c0] : memref<4xi32>, vector<4xi32>
  vector.print %r : vector<4xi32>
  return
}

// memref.cast of a memref.reinterpret_cast with a strided layout.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(normalize-memrefs)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%m: memref<6x6xi32>) {
  %t = memref.reinterpret_cast %m to offset: [0], sizes: [6, 6], strides: [1, 6] : memref<6x6xi32> to memref<6x6xi32, strided<[1, 6]>>
  %c = memref.cast %t : memref<6x6xi32, strided<[1, 6]>> to memref<?x6xi32, strided<[1, 6]>>
  return
}

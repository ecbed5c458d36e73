// Subview of a subview, with a dynamic offset that is a constant.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(fold-memref-alias-ops)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%m: memref<4xi32>) -> i32 {
  %z = arith.constant 0 : index
  %a = memref.subview %m[0] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1]>>
  %b = memref.subview %a[%z] [1] [1] : memref<2xi32, strided<[1]>> to memref<i32, strided<[], offset: ?>>
  %v = affine.load %b[] : memref<i32, strided<[], offset: ?>>
  return %v : i32
}

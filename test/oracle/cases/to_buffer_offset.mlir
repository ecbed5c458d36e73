// bufferization.to_buffer returns the future buffer of the tensor, whose
// dynamic offset is bufferization's choice.
// RUN: %exits 125 mlir-morph check %s --pipeline='builtin.module(one-shot-bufferize)' | FileCheck %s
// CHECK: {{^}}unjudged

func.func @main() {
  %t = arith.constant dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>
  %s = tensor.extract_slice %t[2] [2] [1] : tensor<6xi32> to tensor<2xi32>
  %m = bufferization.to_buffer %s read_only : tensor<2xi32> to memref<2xi32, strided<[?], offset: ?>>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<2xi32, strided<[?], offset: ?>> -> memref<i32>, index, index, index
  vector.print %offset : index
  return
}

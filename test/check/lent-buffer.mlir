// The insertion may happen in the buffer that `to_buffer` gave out.
// RUN: %exits 125 mlir-morph check %s --pipeline=one-shot-bufferize | FileCheck %s
// CHECK: unjudged: the difference depends on an open choice

// Without it, the buffer's contents are certain.
// RUN: sed /LATER/d %s > %t.mlir
// RUN: mlir-morph check %t.mlir --pipeline=one-shot-bufferize | grep '^ok'

func.func @main() {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %tensor = tensor.from_elements %zero : tensor<1xi32>
  %buffer = bufferization.to_buffer %tensor read_only : tensor<1xi32> to memref<1xi32>
  %updated = tensor.insert %one into %tensor[%c0] : tensor<1xi32> // LATER
  %element = memref.load %buffer[%c0] : memref<1xi32>
  vector.print %element : i32
  return
}

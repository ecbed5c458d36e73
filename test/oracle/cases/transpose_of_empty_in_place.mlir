// The contents of tensor.empty are undefined, so bufferization may transpose
// them in place, and the race between the iterations changes nothing.
// RUN: mlir-morph check %s --pipeline=one-shot-bufferize
// RUN: mlir-morph check %s --pipeline=one-shot-bufferize,convert-linalg-to-parallel-loops

func.func @main() {
  %empty = tensor.empty() : tensor<2x2xi32>
  %transposed = linalg.transpose ins(%empty : tensor<2x2xi32>) outs(%empty : tensor<2x2xi32>) permutation = [1, 0]
  %c1 = arith.constant 1 : index
  %element = tensor.extract %transposed[%c1, %c1] : tensor<2x2xi32>
  vector.print %element : i32
  return
}

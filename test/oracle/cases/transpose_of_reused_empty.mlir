// The second transpose reads undefined contents, so it may work in place on a
// buffer that the first has filled.
// RUN: mlir-morph check %s --pipeline=one-shot-bufferize

func.func @main() {
  %zeros = arith.constant dense<0> : tensor<2x2xi32>
  %empty = tensor.empty() : tensor<2x2xi32>
  %first = linalg.transpose ins(%zeros : tensor<2x2xi32>) outs(%empty : tensor<2x2xi32>) permutation = [1, 0]
  %second = linalg.transpose ins(%empty : tensor<2x2xi32>) outs(%empty : tensor<2x2xi32>) permutation = [1, 0]
  return
}

// A layer of a network in named linalg ops.
func.func @layer(%x: tensor<2x3xi32>, %weights: tensor<3x3xi32>, %bias: tensor<3xi32>) -> tensor<2x3xi32> {
  %zero = arith.constant 0 : i32
  %square = tensor.empty() : tensor<3x3xi32>
  %empty = tensor.empty() : tensor<2x3xi32>
  %transposed = linalg.transpose ins(%weights : tensor<3x3xi32>) outs(%square : tensor<3x3xi32>) permutation = [1, 0]
  %zeros = linalg.fill ins(%zero : i32) outs(%empty : tensor<2x3xi32>) -> tensor<2x3xi32>
  %product = linalg.matmul ins(%x, %transposed : tensor<2x3xi32>, tensor<3x3xi32>) outs(%zeros : tensor<2x3xi32>) -> tensor<2x3xi32>
  %rows = linalg.broadcast ins(%bias : tensor<3xi32>) outs(%empty : tensor<2x3xi32>) dimensions = [0]
  %result = linalg.add ins(%product, %rows : tensor<2x3xi32>, tensor<2x3xi32>) outs(%empty : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %result : tensor<2x3xi32>
}

func.func @main() {
  %x = arith.constant dense<[[31, -31, 75], [-9, -3, 10]]> : tensor<2x3xi32>
  %weights = arith.constant dense<[[76, 28, 32], [-4, 18, -20], [-21, 20, 14]]> : tensor<3x3xi32>
  %bias = arith.constant dense<[6, 47, 4]> : tensor<3xi32>
  %result = call @layer(%x, %weights, %bias) : (tensor<2x3xi32>, tensor<3x3xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c2 step %c1 {
    scf.for %j = %c0 to %c3 step %c1 {
      %element = tensor.extract %result[%i, %j] : tensor<2x3xi32>
      vector.print %element : i32
    }
  }
  return
}

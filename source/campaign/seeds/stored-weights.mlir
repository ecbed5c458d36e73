// Weights that are stored in eight bits, and read back.
!stored = tensor<4x!quant.uniform<i8:f32, 0.25:3>>

func.func @round_trip(%weights: tensor<4xf32>) -> tensor<4xf32> {
  %stored = quant.qcast %weights : tensor<4xf32> to !stored
  %result = quant.dcast %stored : !stored to tensor<4xf32>
  return %result : tensor<4xf32>
}

func.func @main() {
  %weights = arith.constant dense<[1.5, -7.25, 12.0, 0.75]> : tensor<4xf32>
  %result = call @round_trip(%weights) : (tensor<4xf32>) -> tensor<4xf32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = arith.constant 4 : index
  scf.for %i = %c0 to %count step %c1 {
    %element = tensor.extract %result[%i] : tensor<4xf32>
    vector.print %element : f32
  }
  return
}

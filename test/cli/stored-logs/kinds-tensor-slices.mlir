// Moves a slice of a tensor, pads it and joins the pieces.
func.func @rearrange(%t: tensor<8xi32>, %offset: index, %filler: i32) -> tensor<14xi32> {
  %slice = tensor.extract_slice %t[%offset] [3] [1] : tensor<8xi32> to tensor<3xi32>
  %moved = tensor.insert_slice %slice into %t[0] [3] [2] : tensor<3xi32> into tensor<8xi32>
  %marked = tensor.insert %filler into %moved[%offset] : tensor<8xi32>
  %padded = tensor.pad %slice low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %filler : i32
  } : tensor<3xi32> to tensor<6xi32>
  %joined = tensor.concat dim(0) %marked, %padded : (tensor<8xi32>, tensor<6xi32>) -> tensor<14xi32>
  return %joined : tensor<14xi32>
}

func.func @main() {
  %t = arith.constant dense<[-30, 47, 63, 74, 67, -16, 55, 71]> : tensor<8xi32>
  %offset = arith.constant 3 : index
  %filler = arith.constant -1 : i32
  %joined = call @rearrange(%t, %offset, %filler) : (tensor<8xi32>, index, i32) -> tensor<14xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c14 = arith.constant 14 : index
  scf.for %i = %c0 to %c14 step %c1 {
    %element = tensor.extract %joined[%i] : tensor<14xi32>
    vector.print %element : i32
  }
  return
}

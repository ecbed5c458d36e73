// An integer matrix product as a linalg.generic on tensors.
func.func @multiply(%a: tensor<3x3xi32>, %b: tensor<3x3xi32>, %c: tensor<3x3xi32>) -> tensor<3x3xi32> {
  %result = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<3x3xi32>, tensor<3x3xi32>) outs(%c : tensor<3x3xi32>) {
  ^bb0(%x: i32, %y: i32, %sum: i32):
    %product = arith.muli %x, %y : i32
    %next = arith.addi %sum, %product : i32
    linalg.yield %next : i32
  } -> tensor<3x3xi32>
  return %result : tensor<3x3xi32>
}

func.func @main() {
  %a = arith.constant dense<[[91, 89, -20], [19, 37, 18], [-25, 66, 57]]> : tensor<3x3xi32>
  %b = arith.constant dense<[[-19, 25, 58], [-10, 44, -15], [-21, 14, -38]]> : tensor<3x3xi32>
  %c = arith.constant dense<[[84, -11, -34], [30, 53, -23], [90, 72, 33]]> : tensor<3x3xi32>
  %result = call @multiply(%a, %b, %c) : (tensor<3x3xi32>, tensor<3x3xi32>, tensor<3x3xi32>) -> tensor<3x3xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c3 step %c1 {
    scf.for %j = %c0 to %c3 step %c1 {
      %element = tensor.extract %result[%i, %j] : tensor<3x3xi32>
      vector.print %element : i32
    }
  }
  return
}

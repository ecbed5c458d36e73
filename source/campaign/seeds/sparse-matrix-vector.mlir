// A sparse matrix times a vector, with its loops already in the order of storage.
#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>

func.func @multiply(%matrix: tensor<3x4xi32, #csr>, %vector: tensor<4xi32>, %start: tensor<3xi32>) -> tensor<3xi32> {
  %result = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%matrix, %vector : tensor<3x4xi32, #csr>, tensor<4xi32>) outs(%start : tensor<3xi32>) attrs = {sorted = true} {
  ^bb0(%a: i32, %x: i32, %sum: i32):
    %product = arith.muli %a, %x : i32
    %new = arith.addi %sum, %product : i32
    linalg.yield %new : i32
  } -> tensor<3xi32>
  return %result : tensor<3xi32>
}

func.func @main() {
  %dense = arith.constant dense<[[0, 5, 0, -2], [0, 0, 0, 0], [7, 0, 1, 0]]> : tensor<3x4xi32>
  %vector = arith.constant dense<[3, -1, 4, 6]> : tensor<4xi32>
  %start = arith.constant dense<[10, 20, 30]> : tensor<3xi32>
  %matrix = sparse_tensor.convert %dense : tensor<3x4xi32> to tensor<3x4xi32, #csr>
  %result = call @multiply(%matrix, %vector, %start) : (tensor<3x4xi32, #csr>, tensor<4xi32>, tensor<3xi32>) -> tensor<3xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = arith.constant 3 : index
  scf.for %i = %c0 to %count step %c1 {
    %element = tensor.extract %result[%i] : tensor<3xi32>
    vector.print %element : i32
  }
  return
}

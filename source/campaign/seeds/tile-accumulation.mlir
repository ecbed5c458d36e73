// Adds the rows of a matrix to a tile of a tensor, with vectors and with slices.
func.func @with_vectors(%rows: tensor<3x4xi32>, %totals: tensor<6xi32>, %at: index) -> (tensor<6xi32>, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i32
  %result:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%tiles = %totals, %checksum = %zero) -> (tensor<6xi32>, i32) {
    %row = vector.transfer_read %rows[%i, %c0], %zero : tensor<3x4xi32>, vector<4xi32>
    %old = vector.transfer_read %tiles[%at], %zero : tensor<6xi32>, vector<4xi32>
    %new = arith.addi %old, %row : vector<4xi32>
    %next = vector.transfer_write %new, %tiles[%at] : vector<4xi32>, tensor<6xi32>
    %sum = vector.reduction <add>, %new, %checksum : vector<4xi32> into i32
    scf.yield %next, %sum : tensor<6xi32>, i32
  }
  return %result#0, %result#1 : tensor<6xi32>, i32
}

func.func @with_slices(%rows: tensor<3x4xi32>, %totals: tensor<6xi32>) -> tensor<6xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %result = scf.for %i = %c0 to %c3 step %c1 iter_args(%tiles = %totals) -> tensor<6xi32> {
    %row = tensor.extract_slice %rows[%i, 0] [1, 4] [1, 1] : tensor<3x4xi32> to tensor<4xi32>
    %old = tensor.extract_slice %tiles[2] [4] [1] : tensor<6xi32> to tensor<4xi32>
    %new = linalg.add ins(%old, %row : tensor<4xi32>, tensor<4xi32>) outs(%old : tensor<4xi32>) -> tensor<4xi32>
    %next = tensor.insert_slice %new into %tiles[2] [4] [1] : tensor<4xi32> into tensor<6xi32>
    scf.yield %next : tensor<6xi32>
  }
  return %result : tensor<6xi32>
}

func.func @main() {
  %rows = arith.constant dense<[[7, -3, 12, 5], [-8, 21, 4, 9], [15, 6, -11, 2]]> : tensor<3x4xi32>
  %totals = arith.constant dense<[31, -14, 8, 27, -5, 19]> : tensor<6xi32>
  %at = arith.constant 1 : index
  %first:2 = call @with_vectors(%rows, %totals, %at) : (tensor<3x4xi32>, tensor<6xi32>, index) -> (tensor<6xi32>, i32)
  %second = call @with_slices(%rows, %first#0) : (tensor<3x4xi32>, tensor<6xi32>) -> tensor<6xi32>
  vector.print %first#1 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c6 = arith.constant 6 : index
  scf.for %i = %c0 to %c6 step %c1 {
    %element = tensor.extract %second[%i] : tensor<6xi32>
    vector.print %element : i32
  }
  return
}

// The sum of two sparse vectors, with its loop already in the order of storage.
#sparse = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
#each = affine_map<(i) -> (i)>

func.func @add(%a: tensor<6xi32, #sparse>, %b: tensor<6xi32, #sparse>, %factor: i32) -> tensor<6xi32> {
  %empty = tensor.empty() : tensor<6xi32, #sparse>
  %sum = linalg.generic {indexing_maps = [#each, #each, #each], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<6xi32, #sparse>, tensor<6xi32, #sparse>) outs(%empty : tensor<6xi32, #sparse>) attrs = {sorted = true} {
  ^bb0(%x: i32, %y: i32, %unused: i32):
    %scaled = arith.muli %x, %factor : i32
    %new = arith.addi %scaled, %y : i32
    linalg.yield %new : i32
  } -> tensor<6xi32, #sparse>
  %result = sparse_tensor.convert %sum : tensor<6xi32, #sparse> to tensor<6xi32>
  return %result : tensor<6xi32>
}

func.func @main() {
  %first = arith.constant dense<[0, 4, 0, 0, -3, 9]> : tensor<6xi32>
  %second = arith.constant dense<[2, 1, 0, 8, 0, 0]> : tensor<6xi32>
  %factor = arith.constant 5 : i32
  %a = sparse_tensor.convert %first : tensor<6xi32> to tensor<6xi32, #sparse>
  %b = sparse_tensor.convert %second : tensor<6xi32> to tensor<6xi32, #sparse>
  %result = call @add(%a, %b, %factor) : (tensor<6xi32, #sparse>, tensor<6xi32, #sparse>, i32) -> tensor<6xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = arith.constant 6 : index
  scf.for %i = %c0 to %count step %c1 {
    %element = tensor.extract %result[%i] : tensor<6xi32>
    vector.print %element : i32
  }
  return
}

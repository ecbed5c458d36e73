// The size of the result of an op that broadcasts.
func.func @result_size(%a: tensor<?x?xf32>, %b: tensor<?xf32>, %batch: index) -> (index, index, i1) {
  %first = shape.shape_of %a : tensor<?x?xf32> -> tensor<?xindex>
  %second = shape.shape_of %b : tensor<?xf32> -> tensor<?xindex>
  %fits = shape.is_broadcastable %first, %second : tensor<?xindex>, tensor<?xindex>
  %both = shape.broadcast %first, %second : tensor<?xindex>, tensor<?xindex> -> tensor<?xindex>
  %rank = shape.rank %both : tensor<?xindex> -> index
  %c1 = arith.constant 1 : index
  %width = shape.get_extent %both, %c1 : tensor<?xindex>, index -> index
  %size = shape.mul %width, %batch : index, index -> index
  return %rank, %size, %fits : index, index, i1
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %a = tensor.empty(%c3, %c1) : tensor<?x?xf32>
  %b = tensor.empty(%c4) : tensor<?xf32>
  %rank, %size, %fits = call @result_size(%a, %b, %c3) : (tensor<?x?xf32>, tensor<?xf32>, index) -> (index, index, i1)
  vector.print %rank : index
  vector.print %size : index
  vector.print %fits : i1
  return
}

// The values follow from the definitions of the ops.
// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %minus = arith.constant -7 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %true = arith.constant true
  %tensor = tensor.empty() : tensor<4x1xf32>
  %own = shape.shape_of %tensor : tensor<4x1xf32> -> tensor<?xindex>
  %row = shape.const_shape [3] : tensor<1xindex>
  %both = shape.broadcast %own, %row : tensor<?xindex>, tensor<1xindex> -> tensor<?xindex>
  %count = shape.num_elements %both : tensor<?xindex> -> index
  vector.print %count : index
  // CHECK: 12
  %rank = shape.rank %both : tensor<?xindex> -> index
  vector.print %rank : index
  // CHECK-NEXT: 2
  %width = shape.get_extent %both, %c1 : tensor<?xindex>, index -> index
  vector.print %width : index
  // CHECK-NEXT: 3
  %dim = shape.dim %tensor, %c1 : tensor<4x1xf32>, index -> index
  vector.print %dim : index
  // CHECK-NEXT: 1
  %floor = shape.div %minus, %c2 : index, index -> index
  %product = shape.mul %floor, %floor : index, index -> index
  %sum = shape.add %product, %floor : index, index -> index
  vector.print %sum : index
  // CHECK-NEXT: 12
  %fits = shape.is_broadcastable %own, %row : tensor<?xindex>, tensor<1xindex>
  vector.print %fits : i1
  // CHECK-NEXT: 1
  %same = shape.shape_eq %own, %both : tensor<?xindex>, tensor<?xindex>
  vector.print %same : i1
  // CHECK-NEXT: 0
  %five = shape.const_size 5
  %two = shape.index_to_size %c2
  %larger = shape.max %five, %two : !shape.size, !shape.size -> !shape.size
  %smaller = shape.min %five, %two : !shape.size, !shape.size -> !shape.size
  %met = shape.meet %larger, %five : !shape.size, !shape.size -> !shape.size
  %made = shape.from_extents %met, %smaller : !shape.size, !shape.size
  %known = shape.from_extent_tensor %both : tensor<?xindex>
  %joined = shape.concat %made, %known : !shape.shape, !shape.shape -> !shape.shape
  %head, %tail = "shape.split_at"(%joined, %c1) : (!shape.shape, index) -> (!shape.shape, !shape.shape)
  %any = shape.any %tail, %tail : !shape.shape, !shape.shape -> !shape.shape
  %total = shape.reduce(%any, %five) : !shape.shape -> !shape.size {
  ^bb0(%position: index, %extent: !shape.size, %so_far: !shape.size):
    %new = shape.add %so_far, %extent : !shape.size, !shape.size -> !shape.size
    shape.yield %new : !shape.size
  }
  %index = shape.size_to_index %total : !shape.size
  vector.print %index : index
  // CHECK-NEXT: 14
  %passing = shape.const_witness true
  %required = shape.cstr_require %true, "holds"
  %equal = shape.cstr_eq %own, %own : tensor<?xindex>, tensor<?xindex>
  %broadcasts = shape.cstr_broadcastable %own, %both : tensor<?xindex>, tensor<?xindex>
  %all = shape.assuming_all %passing, %required, %equal, %broadcasts
  %first = shape.assuming %all -> tensor<?xindex> {
    %extents = shape.to_extent_tensor %head : !shape.shape -> tensor<?xindex>
    shape.assuming_yield %extents : tensor<?xindex>
  }
  %size = shape.num_elements %first : tensor<?xindex> -> index
  vector.print %size : index
  // CHECK-NEXT: 5
  return
}

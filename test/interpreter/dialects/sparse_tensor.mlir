// The same at each stage of the sparsifier. Its ops on the way include
// sparse_tensor.reinterpret_map, sparse_tensor.expand, sparse_tensor.compress,
// sparse_tensor.load, sparse_tensor.storage_specifier.init,
// sparse_tensor.storage_specifier.get and sparse_tensor.storage_specifier.set
// RUN: mlir-morph run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt %s --linalg-generalize-named-ops --sparse-reinterpret-map --sparsification -o %t
// RUN: grep -q sparse_tensor.compress %t
// RUN: mlir-morph run %t | FileCheck %s --match-full-lines
// RUN: mlir-opt %s --linalg-generalize-named-ops --sparsification-and-bufferization -o %t
// RUN: mlir-morph run %t | FileCheck %s --match-full-lines

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#csc = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
#heap = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered))}>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %dense = arith.constant dense<[[1, 0, 2], [0, 0, 3], [4, 0, 0]]> : tensor<3x3xi32>
  %columns = sparse_tensor.convert %dense : tensor<3x3xi32> to tensor<3x3xi32, #csc>
  %positions = sparse_tensor.positions %columns {level = 1 : index} : tensor<3x3xi32, #csc> to memref<?xindex>
  %coordinates = sparse_tensor.coordinates %columns {level = 1 : index} : tensor<3x3xi32, #csc> to memref<?xindex>
  %values = sparse_tensor.values %columns : tensor<3x3xi32, #csc> to memref<?xi32>
  %0 = vector.load %positions[%c0] : memref<?xindex>, vector<4xindex>
  vector.print %0 : vector<4xindex>
  // CHECK: ( 0, 2, 2, 4 )
  %1 = vector.load %coordinates[%c0] : memref<?xindex>, vector<4xindex>
  vector.print %1 : vector<4xindex>
  // CHECK-NEXT: ( 0, 2, 0, 1 )
  %2 = vector.load %values[%c0] : memref<?xi32>, vector<4xi32>
  vector.print %2 : vector<4xi32>
  // CHECK-NEXT: ( 1, 4, 2, 3 )
  %count = sparse_tensor.number_of_entries %columns : tensor<3x3xi32, #csc>
  vector.print %count : index
  // CHECK-NEXT: 4
  %outer, %inner = sparse_tensor.crd_translate dim_to_lvl [%c0, %c1] as #csc : index, index
  %size = sparse_tensor.lvl %columns, %c1 : tensor<3x3xi32, #csc>
  %product = arith.muli %outer, %size : index
  vector.print %product : index
  // CHECK-NEXT: 3

  %rows = sparse_tensor.convert %dense : tensor<3x3xi32> to tensor<3x3xi32, #csr>
  %sum = sparse_tensor.foreach in %rows init(%zero) : tensor<3x3xi32, #csr>, i32 -> i32 do {
  ^bb0(%i: index, %j: index, %value: i32, %so_far: i32):
    %new = arith.addi %so_far, %value : i32
    sparse_tensor.yield %new : i32
  }
  vector.print %sum : i32
  // CHECK-NEXT: 10

  %empty = tensor.empty() : tensor<3x3xi32, #csr>
  %square = linalg.matmul ins(%rows, %rows : tensor<3x3xi32, #csr>, tensor<3x3xi32, #csr>) outs(%empty : tensor<3x3xi32, #csr>) -> tensor<3x3xi32, #csr>
  %result = sparse_tensor.convert %square : tensor<3x3xi32, #csr> to tensor<3x3xi32>
  %3 = vector.transfer_read %result[%c0, %c0], %zero : tensor<3x3xi32>, vector<3x3xi32>
  vector.print %3 : vector<3x3xi32>
  // CHECK-NEXT: ( ( 9, 0, 2 ), ( 12, 0, 0 ), ( 4, 0, 8 ) )
  %wide = sparse_tensor.convert %square : tensor<3x3xi32, #csr> to tensor<?x3xi32>
  %corner = tensor.extract %wide[%c0, %c0] : tensor<?x3xi32>
  vector.print %corner : i32
  // CHECK-NEXT: 9

  %heap = sparse_tensor.convert %dense : tensor<3x3xi32> to tensor<3x3xi32, #heap>
  %sorted = sparse_tensor.reorder_coo quick_sort %heap : tensor<3x3xi32, #heap> to tensor<3x3xi32, #coo>
  %both = sparse_tensor.concatenate %dense, %dense {dimension = 0 : index} : tensor<3x3xi32>, tensor<3x3xi32> to tensor<6x3xi32>
  %unsorted = sparse_tensor.convert %sorted : tensor<3x3xi32, #coo> to tensor<3x3xi32>
  %first = tensor.extract %unsorted[%c0, %c0] : tensor<3x3xi32>
  %fourth = tensor.extract %both[%size, %c0] : tensor<6x3xi32>
  %total = arith.addi %first, %fourth : i32
  vector.print %total : i32
  // CHECK-NEXT: 2
  return
}

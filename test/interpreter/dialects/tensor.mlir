// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %i0 = arith.constant 0 : i32
  %i1 = arith.constant 1 : i32
  %i2 = arith.constant 2 : i32
  %i3 = arith.constant 3 : i32
  %i7 = arith.constant 7 : i32
  %pad_i32 = arith.constant 0 : i32
  %pad_index = arith.constant 0 : index
  %m = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %empty = tensor.empty(%c2) : tensor<?xi32>
  %inserted = tensor.insert %i7 into %empty[%c1] : tensor<?xi32>
  %static1 = tensor.cast %inserted : tensor<?xi32> to tensor<2xi32>
  %shown1 = vector.transfer_read %static1[%c0], %pad_i32 : tensor<2xi32>, vector<2xi32>
  vector.print %shown1 : vector<2xi32>
  // CHECK: ( poison, 7 )
  // Inserting leaves the original as it was.
  %static2 = tensor.cast %empty : tensor<?xi32> to tensor<2xi32>
  %shown2 = vector.transfer_read %static2[%c0], %pad_i32 : tensor<2xi32>, vector<2xi32>
  vector.print %shown2 : vector<2xi32>
  // CHECK-NEXT: ( poison, poison )
  %element = tensor.extract %m[%c1, %c0] : tensor<2x3xi32>
  vector.print %element : i32
  // CHECK-NEXT: 4
  %splat = tensor.splat %i7[%c3] : tensor<?xi32>
  %static3 = tensor.cast %splat : tensor<?xi32> to tensor<3xi32>
  %shown3 = vector.transfer_read %static3[%c0], %pad_i32 : tensor<3xi32>, vector<3xi32>
  vector.print %shown3 : vector<3xi32>
  // CHECK-NEXT: ( 7, 7, 7 )
  %listed = tensor.from_elements %i1, %i2, %i3, %i7 : tensor<2x2xi32>
  %shown4 = vector.transfer_read %listed[%c0, %c0], %pad_i32 : tensor<2x2xi32>, vector<2x2xi32>
  vector.print %shown4 : vector<2x2xi32>
  // CHECK-NEXT: ( ( 1, 2 ), ( 3, 7 ) )
  %unranked = tensor.cast %m : tensor<2x3xi32> to tensor<*xi32>
  %rank = tensor.rank %unranked : tensor<*xi32>
  vector.print %rank : index
  // CHECK-NEXT: 2
  %dim = tensor.dim %unranked, %c1 : tensor<*xi32>
  vector.print %dim : index
  // CHECK-NEXT: 3
  %floats = arith.constant dense<[1.0, -2.0]> : tensor<2xf32>
  %bits = tensor.bitcast %floats : tensor<2xf32> to tensor<2xi32>
  %shown5 = vector.transfer_read %bits[%c0], %pad_i32 : tensor<2xi32>, vector<2xi32>
  vector.print %shown5 : vector<2xi32>
  // CHECK-NEXT: ( 1065353216, -1073741824 )

  %generated = tensor.generate %c2 {
  ^bb0(%i: index, %j: index):
    %twice = arith.muli %i, %c10 : index
    %sum = arith.addi %twice, %j : index
    tensor.yield %sum : index
  } : tensor<?x2xindex>
  %static6 = tensor.cast %generated : tensor<?x2xindex> to tensor<2x2xindex>
  %shown6 = vector.transfer_read %static6[%c0, %c0], %pad_index : tensor<2x2xindex>, vector<2x2xindex>
  vector.print %shown6 : vector<2x2xindex>
  // CHECK-NEXT: ( ( 0, 1 ), ( 10, 11 ) )
  %padded = tensor.pad %m low[0, %c1] high[1, 0] {
  ^bb0(%i: index, %j: index):
    %column = arith.index_cast %j : index to i32
    %negated = arith.subi %i0, %column : i32
    tensor.yield %negated : i32
  } : tensor<2x3xi32> to tensor<3x?xi32>
  %static7 = tensor.cast %padded : tensor<3x?xi32> to tensor<3x4xi32>
  %shown7 = vector.transfer_read %static7[%c0, %c0], %pad_i32 : tensor<3x4xi32>, vector<3x4xi32>
  vector.print %shown7 : vector<3x4xi32>
  // CHECK-NEXT: ( ( 0, 1, 2, 3 ), ( 0, 4, 5, 6 ), ( 0, -1, -2, -3 ) )

  %flat = tensor.collapse_shape %m [[0, 1]] : tensor<2x3xi32> into tensor<6xi32>
  %shown8 = vector.transfer_read %flat[%c0], %pad_i32 : tensor<6xi32>, vector<6xi32>
  vector.print %shown8 : vector<6xi32>
  // CHECK-NEXT: ( 1, 2, 3, 4, 5, 6 )
  %tall = tensor.expand_shape %flat [[0, 1]] output_shape [3, 2] : tensor<6xi32> into tensor<3x2xi32>
  %shown9 = vector.transfer_read %tall[%c0, %c0], %pad_i32 : tensor<3x2xi32>, vector<3x2xi32>
  vector.print %shown9 : vector<3x2xi32>
  // CHECK-NEXT: ( ( 1, 2 ), ( 3, 4 ), ( 5, 6 ) )
  %shape = arith.constant dense<[1, 6]> : tensor<2xi32>
  %row = tensor.reshape %m(%shape) : (tensor<2x3xi32>, tensor<2xi32>) -> tensor<?x?xi32>
  %static10 = tensor.cast %row : tensor<?x?xi32> to tensor<1x6xi32>
  %shown10 = vector.transfer_read %static10[%c0, %c0], %pad_i32 : tensor<1x6xi32>, vector<1x6xi32>
  vector.print %shown10 : vector<1x6xi32>
  // CHECK-NEXT: ( ( 1, 2, 3, 4, 5, 6 ) )
  %joined = tensor.concat dim(1) %m, %listed : (tensor<2x3xi32>, tensor<2x2xi32>) -> tensor<2x5xi32>
  %shown11 = vector.transfer_read %joined[%c0, %c0], %pad_i32 : tensor<2x5xi32>, vector<2x5xi32>
  vector.print %shown11 : vector<2x5xi32>
  // CHECK-NEXT: ( ( 1, 2, 3, 1, 2 ), ( 4, 5, 6, 3, 7 ) )

  %ends = tensor.extract_slice %m[1, 0] [1, %c2] [1, 2] : tensor<2x3xi32> to tensor<?xi32>
  %static12 = tensor.cast %ends : tensor<?xi32> to tensor<2xi32>
  %shown12 = vector.transfer_read %static12[%c0], %pad_i32 : tensor<2xi32>, vector<2xi32>
  vector.print %shown12 : vector<2xi32>
  // CHECK-NEXT: ( 4, 6 )
  %replaced = tensor.insert_slice %ends into %m[0, %c1] [%c2, 1] [1, 1] : tensor<?xi32> into tensor<2x3xi32>
  %shown13 = vector.transfer_read %replaced[%c0, %c0], %pad_i32 : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %shown13 : vector<2x3xi32>
  // CHECK-NEXT: ( ( 1, 4, 3 ), ( 4, 6, 6 ) )
  %swapped = scf.forall (%i) in (2) shared_outs(%out = %m) -> tensor<2x3xi32> {
    %other = arith.subi %c1, %i : index
    %part = tensor.extract_slice %m[%i, 0] [1, 2] [1, 1] : tensor<2x3xi32> to tensor<2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[%other, 0] [1, 2] [1, 1] : tensor<2xi32> into tensor<2x3xi32>
    }
  }
  %shown14 = vector.transfer_read %swapped[%c0, %c0], %pad_i32 : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %shown14 : vector<2x3xi32>
  // CHECK-NEXT: ( ( 4, 5, 3 ), ( 1, 2, 6 ) )

  %columns = arith.constant dense<[[2], [0]]> : tensor<2x1xindex>
  %gathered = tensor.gather %m[%columns] gather_dims([1]) : (tensor<2x3xi32>, tensor<2x1xindex>) -> tensor<2x2xi32>
  %shown15 = vector.transfer_read %gathered[%c0, %c0], %pad_i32 : tensor<2x2xi32>, vector<2x2xi32>
  vector.print %shown15 : vector<2x2xi32>
  // CHECK-NEXT: ( ( 3, 6 ), ( 1, 4 ) )
  %kept = tensor.gather %m[%columns] gather_dims([1]) unique : (tensor<2x3xi32>, tensor<2x1xindex>) -> tensor<2x2x1xi32>
  %shown16 = vector.transfer_read %kept[%c0, %c0, %c0], %pad_i32 : tensor<2x2x1xi32>, vector<2x2x1xi32>
  vector.print %shown16 : vector<2x2x1xi32>
  // CHECK-NEXT: ( ( ( 3 ), ( 6 ) ), ( ( 1 ), ( 4 ) ) )
  %scattered = tensor.scatter %listed into %m[%columns] scatter_dims([1]) unique : (tensor<2x2xi32>, tensor<2x3xi32>, tensor<2x1xindex>) -> tensor<2x3xi32>
  %shown17 = vector.transfer_read %scattered[%c0, %c0], %pad_i32 : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %shown17 : vector<2x3xi32>
  // CHECK-NEXT: ( ( 3, 2, 1 ), ( 7, 5, 2 ) )
  return
}

// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %i0 = arith.constant 0 : i32
  %i10 = arith.constant 10 : i32
  %i7 = arith.constant 7 : i32
  %pad_f32 = arith.constant 0.0 : f32
  %pad_i32 = arith.constant 0 : i32
  %m = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %pair = arith.constant dense<[10, 20]> : tensor<2xi32>
  %empty = tensor.empty() : tensor<2x3xi32>
  // A scalar input, a reversing map, an index, and two outputs of different ranks.
  %generic:2 = linalg.generic {
    indexing_maps = [affine_map<(i, j) -> (i, 2 - j)>, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
    iterator_types = ["parallel", "reduction"]
  } ins(%m, %i10 : tensor<2x3xi32>, i32) outs(%empty, %pair : tensor<2x3xi32>, tensor<2xi32>) {
  ^bb0(%element: i32, %scale: i32, %unused: i32, %sum: i32):
    %j = linalg.index 1 : index
    %column = arith.index_cast %j : index to i32
    %scaled = arith.muli %element, %scale : i32
    %marked = arith.addi %scaled, %column : i32
    %next = arith.addi %sum, %element : i32
    linalg.yield %marked, %next : i32, i32
  } -> (tensor<2x3xi32>, tensor<2xi32>)
  %shown1 = vector.transfer_read %generic#0[%c0, %c0], %pad_i32 : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %shown1 : vector<2x3xi32>
  // CHECK: ( ( 30, 21, 12 ), ( 60, 51, 42 ) )
  %shown2 = vector.transfer_read %generic#1[%c0], %pad_i32 : tensor<2xi32>, vector<2xi32>
  vector.print %shown2 : vector<2xi32>
  // CHECK-NEXT: ( 16, 35 )

  %buffer = memref.alloca() : memref<2x3xi32>
  %column = memref.subview %buffer[0, 1] [2, 1] [1, 1] : memref<2x3xi32> to memref<2xi32, strided<[3], offset: 1>>
  linalg.fill ins(%i7 : i32) outs(%column : memref<2xi32, strided<[3], offset: 1>>)
  %shown3 = vector.transfer_read %buffer[%c0, %c0], %pad_i32 : memref<2x3xi32>, vector<2x3xi32>
  vector.print %shown3 : vector<2x3xi32>
  // CHECK-NEXT: ( ( poison, 7, poison ), ( poison, 7, poison ) )

  %squares = linalg.map { arith.muli } ins(%m, %m : tensor<2x3xi32>, tensor<2x3xi32>) outs(%empty : tensor<2x3xi32>)
  %shown4 = vector.transfer_read %squares[%c0, %c0], %pad_i32 : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %shown4 : vector<2x3xi32>
  // CHECK-NEXT: ( ( 1, 4, 9 ), ( 16, 25, 36 ) )
  %products = linalg.reduce { arith.muli } ins(%m : tensor<2x3xi32>) outs(%pair : tensor<2xi32>) dimensions = [1]
  %shown5 = vector.transfer_read %products[%c0], %pad_i32 : tensor<2xi32>, vector<2xi32>
  vector.print %shown5 : vector<2xi32>
  // CHECK-NEXT: ( 60, 2400 )
  %hollow = tensor.empty() : tensor<2x0xi32>
  %unchanged = linalg.reduce { arith.muli } ins(%hollow : tensor<2x0xi32>) outs(%pair : tensor<2xi32>) dimensions = [1]
  %shown6 = vector.transfer_read %unchanged[%c0], %pad_i32 : tensor<2xi32>, vector<2xi32>
  vector.print %shown6 : vector<2xi32>
  // CHECK-NEXT: ( 10, 20 )
  %tall = tensor.empty() : tensor<3x2xi32>
  %turned = linalg.transpose ins(%m : tensor<2x3xi32>) outs(%tall : tensor<3x2xi32>) permutation = [1, 0]
  %shown7 = vector.transfer_read %turned[%c0, %c0], %pad_i32 : tensor<3x2xi32>, vector<3x2xi32>
  vector.print %shown7 : vector<3x2xi32>
  // CHECK-NEXT: ( ( 1, 4 ), ( 2, 5 ), ( 3, 6 ) )
  %spread = linalg.broadcast ins(%pair : tensor<2xi32>) outs(%empty : tensor<2x3xi32>) dimensions = [1]
  %shown8 = vector.transfer_read %spread[%c0, %c0], %pad_i32 : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %shown8 : vector<2x3xi32>
  // CHECK-NEXT: ( ( 10, 10, 10 ), ( 20, 20, 20 ) )
  %difference = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%spread, %m : tensor<2x3xi32>, tensor<2x3xi32>) outs(%empty : tensor<2x3xi32>) -> tensor<2x3xi32>
  %shown9 = vector.transfer_read %difference[%c0, %c0], %pad_i32 : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %shown9 : vector<2x3xi32>
  // CHECK-NEXT: ( ( 9, 8, 7 ), ( 16, 15, 14 ) )
  %dots = linalg.contract indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (i)>]
      ins(%m, %turned : tensor<2x3xi32>, tensor<3x2xi32>) outs(%pair : tensor<2xi32>) -> tensor<2xi32>
  %shown10 = vector.transfer_read %dots[%c0], %pad_i32 : tensor<2xi32>, vector<2xi32>
  vector.print %shown10 : vector<2xi32>
  // CHECK-NEXT: ( 24, 97 )
  %line = arith.constant dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
  %signal = tensor.expand_shape %line [[0, 1, 2]] output_shape [1, 5, 1] : tensor<5xi32> into tensor<1x5x1xi32>
  %zeros = arith.constant dense<0> : tensor<1x2x1xi32>
  %pooled = linalg.pooling_nwc_sum {strides = dense<2> : tensor<1xi64>, dilations = dense<2> : tensor<1xi64>}
      ins(%signal, %pair : tensor<1x5x1xi32>, tensor<2xi32>) outs(%zeros : tensor<1x2x1xi32>) -> tensor<1x2x1xi32>
  %shown11 = vector.transfer_read %pooled[%c0, %c0, %c0], %pad_i32 : tensor<1x2x1xi32>, vector<1x2x1xi32>
  vector.print %shown11 : vector<1x2x1xi32>
  // CHECK-NEXT: ( ( ( 4 ), ( 8 ) ) )

  %tiles = tensor.empty() : tensor<2x2x2xi32>
  %packed = linalg.pack %m padding_value(%i0 : i32) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %tiles : tensor<2x3xi32> -> tensor<2x2x2xi32>
  %shown12 = vector.transfer_read %packed[%c0, %c0, %c0], %pad_i32 : tensor<2x2x2xi32>, vector<2x2x2xi32>
  vector.print %shown12 : vector<2x2x2xi32>
  // CHECK-NEXT: ( ( ( 1, 2 ), ( 4, 5 ) ), ( ( 3, 0 ), ( 6, 0 ) ) )
  %unpacked = linalg.unpack %packed outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %empty : tensor<2x2x2xi32> -> tensor<2x3xi32>
  %shown13 = vector.transfer_read %unpacked[%c0, %c0], %pad_i32 : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %shown13 : vector<2x3xi32>
  // CHECK-NEXT: ( ( 1, 2, 3 ), ( 4, 5, 6 ) )
  %one_tile = tensor.empty() : tensor<1x1x3x2xi32>
  %inner_turned = linalg.pack %m inner_dims_pos = [1, 0] inner_tiles = [3, 2] into %one_tile : tensor<2x3xi32> -> tensor<1x1x3x2xi32>
  %shown14 = vector.transfer_read %inner_turned[%c0, %c0, %c0, %c0], %pad_i32 : tensor<1x1x3x2xi32>, vector<1x1x3x2xi32>
  vector.print %shown14 : vector<1x1x3x2xi32>
  // CHECK-NEXT: ( ( ( ( 1, 4 ), ( 2, 5 ), ( 3, 6 ) ) ) )

  %scores = arith.constant dense<[[1000.0, 0.0], [1000.0, 1.0]]> : tensor<2x2xf32>
  %softmax = linalg.softmax dimension(0) ins(%scores : tensor<2x2xf32>) outs(%scores : tensor<2x2xf32>) -> tensor<2x2xf32>
  %shown15 = vector.transfer_read %softmax[%c0, %c0], %pad_f32 : tensor<2x2xf32>, vector<2x2xf32>
  vector.print %shown15 : vector<2x2xf32>
  // CHECK-NEXT: ( ( 0.5, 0.268941 ), ( 0.5, 0.731059 ) )
  return
}

// The expected values are those of native execution.
// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %a_1x2x3x3xi32 = arith.constant dense<[[[[-2, 1, -1], [-8, -1, 1], [-2, 9, -4]], [[-3, -7, 3], [8, 8, 3], [-7, -3, -4]]]]> : tensor<1x2x3x3xi32>
  %b_2x2xi32 = arith.constant dense<[[-2, 1], [-1, -8]]> : tensor<2x2xi32>
  %out_1x2x2x2xi32 = arith.constant dense<[[[[4, -2], [-9, -2]], [[4, -3], [8, -5]]]]> : tensor<1x2x2x2xi32>
  %a_1x2x3xi32 = arith.constant dense<[[[-2, 1, -1], [-8, -1, 1]]]> : tensor<1x2x3xi32>
  %b_2xi32 = arith.constant dense<[-2, 1]> : tensor<2xi32>
  %out_1x2x2xi32 = arith.constant dense<[[[4, -2], [-9, -2]]]> : tensor<1x2x2xi32>
  %a_1x3x3x3x2xi32 = arith.constant dense<[[[[[-2, 1], [-1, -8], [-1, 1]], [[-2, 9], [-4, -3], [-7, 3]], [[8, 8], [3, -7], [-3, -4]]], [[[9, -2], [1, -1], [-8, -1]], [[1, -2], [9, -4], [-3, -7]], [[3, 8], [8, 3], [-7, -3]]], [[[-4, 9], [-2, 1], [-1, -8]], [[-1, 1], [-2, 9], [-4, -3]], [[-7, 3], [8, 8], [3, -7]]]]]> : tensor<1x3x3x3x2xi32>
  %b_2x2x2xi32 = arith.constant dense<[[[-2, 1], [-1, -8]], [[-1, 1], [-2, 9]]]> : tensor<2x2x2xi32>
  %out_1x2x2x2x2xi32 = arith.constant dense<[[[[[4, -2], [-9, -2]], [[4, -3], [8, -5]]], [[[-4, -8], [2, 7]], [[7, 2], [-8, -4]]]]]> : tensor<1x2x2x2x2xi32>
  %a_1x3x3x2xi32 = arith.constant dense<[[[[-2, 1], [-1, -8], [-1, 1]], [[-2, 9], [-4, -3], [-7, 3]], [[8, 8], [3, -7], [-3, -4]]]]> : tensor<1x3x3x2xi32>
  %a_1x3x2xi32 = arith.constant dense<[[[-2, 1], [-1, -8], [-1, 1]]]> : tensor<1x3x2xi32>
  %pooling_nchw_max = linalg.pooling_nchw_max ins(%a_1x2x3x3xi32, %b_2x2xi32 : tensor<1x2x3x3xi32>, tensor<2x2xi32>) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %pooling_nchw_max_shown = vector.transfer_read %pooling_nchw_max[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %pooling_nchw_max_shown : vector<1x2x2x2xi32>
  // CHECK: ( ( ( ( 4, 1 ), ( 9, 9 ) ), ( ( 8, 8 ), ( 8, 8 ) ) ) )
  %pooling_nchw_sum = linalg.pooling_nchw_sum ins(%a_1x2x3x3xi32, %b_2x2xi32 : tensor<1x2x3x3xi32>, tensor<2x2xi32>) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %pooling_nchw_sum_shown = vector.transfer_read %pooling_nchw_sum[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %pooling_nchw_sum_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( -6, -2 ), ( -11, 3 ) ), ( ( 10, 4 ), ( 14, -1 ) ) ) )
  %pooling_ncw_max = linalg.pooling_ncw_max ins(%a_1x2x3xi32, %b_2xi32 : tensor<1x2x3xi32>, tensor<2xi32>) outs(%out_1x2x2xi32 : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  %pooling_ncw_max_shown = vector.transfer_read %pooling_ncw_max[%c0, %c0, %c0], %one : tensor<1x2x2xi32>, vector<1x2x2xi32>
  vector.print %pooling_ncw_max_shown : vector<1x2x2xi32>
  // CHECK-NEXT: ( ( ( 4, 1 ), ( -1, 1 ) ) )
  %pooling_ncw_sum = linalg.pooling_ncw_sum ins(%a_1x2x3xi32, %b_2xi32 : tensor<1x2x3xi32>, tensor<2xi32>) outs(%out_1x2x2xi32 : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  %pooling_ncw_sum_shown = vector.transfer_read %pooling_ncw_sum[%c0, %c0, %c0], %one : tensor<1x2x2xi32>, vector<1x2x2xi32>
  vector.print %pooling_ncw_sum_shown : vector<1x2x2xi32>
  // CHECK-NEXT: ( ( ( 3, -2 ), ( -18, -2 ) ) )
  %pooling_ndhwc_max = linalg.pooling_ndhwc_max ins(%a_1x3x3x3x2xi32, %b_2x2x2xi32 : tensor<1x3x3x3x2xi32>, tensor<2x2x2xi32>) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %pooling_ndhwc_max_shown = vector.transfer_read %pooling_ndhwc_max[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %pooling_ndhwc_max_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( 9, 9 ), ( 9, 3 ) ), ( ( 9, 9 ), ( 9, 3 ) ) ), ( ( ( 9, 9 ), ( 9, 9 ) ), ( ( 9, 9 ), ( 9, 9 ) ) ) ) )
  %pooling_ndhwc_min = linalg.pooling_ndhwc_min ins(%a_1x3x3x3x2xi32, %b_2x2x2xi32 : tensor<1x3x3x3x2xi32>, tensor<2x2x2xi32>) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %pooling_ndhwc_min_shown = vector.transfer_read %pooling_ndhwc_min[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %pooling_ndhwc_min_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( -4, -8 ), ( -9, -8 ) ), ( ( -4, -7 ), ( -7, -7 ) ) ), ( ( ( -4, -8 ), ( -8, -8 ) ), ( ( -7, -4 ), ( -8, -7 ) ) ) ) )
  %pooling_ndhwc_sum = linalg.pooling_ndhwc_sum ins(%a_1x3x3x3x2xi32, %b_2x2x2xi32 : tensor<1x3x3x3x2xi32>, tensor<2x2x2xi32>) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %pooling_ndhwc_sum_shown = vector.transfer_read %pooling_ndhwc_sum[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %pooling_ndhwc_sum_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( 15, -12 ), ( -23, -22 ) ), ( ( 30, 9 ), ( 4, -27 ) ) ), ( ( ( 7, 3 ), ( -8, -7 ) ), ( ( 26, 28 ), ( 4, -8 ) ) ) ) )
  %pooling_nhwc_max = linalg.pooling_nhwc_max ins(%a_1x3x3x2xi32, %b_2x2xi32 : tensor<1x3x3x2xi32>, tensor<2x2xi32>) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %pooling_nhwc_max_shown = vector.transfer_read %pooling_nhwc_max[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %pooling_nhwc_max_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( 4, 9 ), ( -1, 3 ) ), ( ( 8, 9 ), ( 8, 3 ) ) ) )
  %pooling_nhwc_max_unsigned = linalg.pooling_nhwc_max_unsigned ins(%a_1x3x3x2xi32, %b_2x2xi32 : tensor<1x3x3x2xi32>, tensor<2x2xi32>) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %pooling_nhwc_max_unsigned_shown = vector.transfer_read %pooling_nhwc_max_unsigned[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %pooling_nhwc_max_unsigned_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( -1, -2 ), ( -1, -2 ) ), ( ( -2, -3 ), ( -3, -3 ) ) ) )
  %pooling_nhwc_min = linalg.pooling_nhwc_min ins(%a_1x3x3x2xi32, %b_2x2xi32 : tensor<1x3x3x2xi32>, tensor<2x2xi32>) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %pooling_nhwc_min_shown = vector.transfer_read %pooling_nhwc_min[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %pooling_nhwc_min_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( -4, -8 ), ( -9, -8 ) ), ( ( -4, -7 ), ( -7, -7 ) ) ) )
  %pooling_nhwc_min_unsigned = linalg.pooling_nhwc_min_unsigned ins(%a_1x3x3x2xi32, %b_2x2xi32 : tensor<1x3x3x2xi32>, tensor<2x2xi32>) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %pooling_nhwc_min_unsigned_shown = vector.transfer_read %pooling_nhwc_min_unsigned[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %pooling_nhwc_min_unsigned_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( 4, 1 ), ( -9, 1 ) ), ( ( 3, 8 ), ( 3, 3 ) ) ) )
  %pooling_nhwc_sum = linalg.pooling_nhwc_sum ins(%a_1x3x3x2xi32, %b_2x2xi32 : tensor<1x3x3x2xi32>, tensor<2x2xi32>) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %pooling_nhwc_sum_shown = vector.transfer_read %pooling_nhwc_sum[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %pooling_nhwc_sum_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( -5, -3 ), ( -22, -9 ) ), ( ( 9, 4 ), ( -3, -16 ) ) ) )
  %pooling_nwc_max = linalg.pooling_nwc_max ins(%a_1x3x2xi32, %b_2xi32 : tensor<1x3x2xi32>, tensor<2xi32>) outs(%out_1x2x2xi32 : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  %pooling_nwc_max_shown = vector.transfer_read %pooling_nwc_max[%c0, %c0, %c0], %one : tensor<1x2x2xi32>, vector<1x2x2xi32>
  vector.print %pooling_nwc_max_shown : vector<1x2x2xi32>
  // CHECK-NEXT: ( ( ( 4, 1 ), ( -1, 1 ) ) )
  %pooling_nwc_max_unsigned = linalg.pooling_nwc_max_unsigned ins(%a_1x3x2xi32, %b_2xi32 : tensor<1x3x2xi32>, tensor<2xi32>) outs(%out_1x2x2xi32 : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  %pooling_nwc_max_unsigned_shown = vector.transfer_read %pooling_nwc_max_unsigned[%c0, %c0, %c0], %one : tensor<1x2x2xi32>, vector<1x2x2xi32>
  vector.print %pooling_nwc_max_unsigned_shown : vector<1x2x2xi32>
  // CHECK-NEXT: ( ( ( -1, -2 ), ( -1, -2 ) ) )
  %pooling_nwc_min = linalg.pooling_nwc_min ins(%a_1x3x2xi32, %b_2xi32 : tensor<1x3x2xi32>, tensor<2xi32>) outs(%out_1x2x2xi32 : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  %pooling_nwc_min_shown = vector.transfer_read %pooling_nwc_min[%c0, %c0, %c0], %one : tensor<1x2x2xi32>, vector<1x2x2xi32>
  vector.print %pooling_nwc_min_shown : vector<1x2x2xi32>
  // CHECK-NEXT: ( ( ( -2, -8 ), ( -9, -8 ) ) )
  %pooling_nwc_min_unsigned = linalg.pooling_nwc_min_unsigned ins(%a_1x3x2xi32, %b_2xi32 : tensor<1x3x2xi32>, tensor<2xi32>) outs(%out_1x2x2xi32 : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  %pooling_nwc_min_unsigned_shown = vector.transfer_read %pooling_nwc_min_unsigned[%c0, %c0, %c0], %one : tensor<1x2x2xi32>, vector<1x2x2xi32>
  vector.print %pooling_nwc_min_unsigned_shown : vector<1x2x2xi32>
  // CHECK-NEXT: ( ( ( 4, 1 ), ( -9, 1 ) ) )
  %pooling_nwc_sum = linalg.pooling_nwc_sum ins(%a_1x3x2xi32, %b_2xi32 : tensor<1x3x2xi32>, tensor<2xi32>) outs(%out_1x2x2xi32 : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  %pooling_nwc_sum_shown = vector.transfer_read %pooling_nwc_sum[%c0, %c0, %c0], %one : tensor<1x2x2xi32>, vector<1x2x2xi32>
  vector.print %pooling_nwc_sum_shown : vector<1x2x2xi32>
  // CHECK-NEXT: ( ( ( 1, -9 ), ( -11, -9 ) ) )
  return
}

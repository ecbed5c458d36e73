// The expected values are those of native execution.
// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %a_2x2x3xi32 = arith.constant dense<[[[-2, 1, -1], [-8, -1, 1]], [[-2, 9, -4], [-3, -7, 3]]]> : tensor<2x2x3xi32>
  %b_2x3x2xi32 = arith.constant dense<[[[-2, 1], [-1, -8], [-1, 1]], [[-2, 9], [-4, -3], [-7, 3]]]> : tensor<2x3x2xi32>
  %out_2x2x2xi32 = arith.constant dense<[[[4, -2], [-9, -2]], [[4, -3], [8, -5]]]> : tensor<2x2x2xi32>
  %b_2x3xi32 = arith.constant dense<[[-2, 1, -1], [-8, -1, 1]]> : tensor<2x3xi32>
  %out_2x2xi32 = arith.constant dense<[[4, -2], [-9, -2]]> : tensor<2x2xi32>
  %a_2x2x2x2x2xi32 = arith.constant dense<[[[[[-2, 1], [-1, -8]], [[-1, 1], [-2, 9]]], [[[-4, -3], [-7, 3]], [[8, 8], [3, -7]]]], [[[[-3, -4], [9, -2]], [[1, -1], [-8, -1]]], [[[1, -2], [9, -4]], [[-3, -7], [3, 8]]]]]> : tensor<2x2x2x2x2xi32>
  %b_2x2x2x2x2xi32 = arith.constant dense<[[[[[-2, 1], [-1, -8]], [[-1, 1], [-2, 9]]], [[[-4, -3], [-7, 3]], [[8, 8], [3, -7]]]], [[[[-3, -4], [9, -2]], [[1, -1], [-8, -1]]], [[[1, -2], [9, -4]], [[-3, -7], [3, 8]]]]]> : tensor<2x2x2x2x2xi32>
  %out_2x2x2x2x2xi32 = arith.constant dense<[[[[[4, -2], [-9, -2]], [[4, -3], [8, -5]]], [[[-4, -8], [2, 7]], [[7, 2], [-8, -4]]]], [[[[-5, 8], [-3, 4]], [[-2, -9], [-2, 4]]], [[[-3, 8], [-5, -4]], [[-8, 2], [7, 7]]]]]> : tensor<2x2x2x2x2xi32>
  %a_2x3xi32 = arith.constant dense<[[-2, 1, -1], [-8, -1, 1]]> : tensor<2x3xi32>
  %a_3xi32 = arith.constant dense<[-2, 1, -1]> : tensor<3xi32>
  %b_3xi32 = arith.constant dense<[-2, 1, -1]> : tensor<3xi32>
  %out_i32 = arith.constant dense<4> : tensor<i32>
  %b_3x2xi32 = arith.constant dense<[[-2, 1], [-1, -8], [-1, 1]]> : tensor<3x2xi32>
  %out_2xi32 = arith.constant dense<[4, -2]> : tensor<2xi32>
  %a_2x2x2x2xi32 = arith.constant dense<[[[[-2, 1], [-1, -8]], [[-1, 1], [-2, 9]]], [[[-4, -3], [-7, 3]], [[8, 8], [3, -7]]]]> : tensor<2x2x2x2xi32>
  %b_2x2x2x2xi32 = arith.constant dense<[[[[-2, 1], [-1, -8]], [[-1, 1], [-2, 9]]], [[[-4, -3], [-7, 3]], [[8, 8], [3, -7]]]]> : tensor<2x2x2x2xi32>
  %out_2x2x2x2xi32 = arith.constant dense<[[[[4, -2], [-9, -2]], [[4, -3], [8, -5]]], [[[-4, -8], [2, 7]], [[7, 2], [-8, -4]]]]> : tensor<2x2x2x2xi32>
  %batch_matmul = linalg.batch_matmul ins(%a_2x2x3xi32, %b_2x3x2xi32 : tensor<2x2x3xi32>, tensor<2x3x2xi32>) outs(%out_2x2x2xi32 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
  %batch_matmul_shown = vector.transfer_read %batch_matmul[%c0, %c0, %c0], %one : tensor<2x2x2xi32>, vector<2x2x2xi32>
  vector.print %batch_matmul_shown : vector<2x2x2xi32>
  // CHECK: ( ( ( 8, -13 ), ( 7, -1 ) ), ( ( 0, -60 ), ( 21, -2 ) ) )
  %batch_matvec = linalg.batch_matvec ins(%a_2x2x3xi32, %b_2x3xi32 : tensor<2x2x3xi32>, tensor<2x3xi32>) outs(%out_2x2xi32 : tensor<2x2xi32>) -> tensor<2x2xi32>
  %batch_matvec_shown = vector.transfer_read %batch_matvec[%c0, %c0], %one : tensor<2x2xi32>, vector<2x2xi32>
  vector.print %batch_matvec_shown : vector<2x2xi32>
  // CHECK-NEXT: ( ( 10, 12 ), ( -6, 32 ) )
  %batch_mmt4d = linalg.batch_mmt4d ins(%a_2x2x2x2x2xi32, %b_2x2x2x2x2xi32 : tensor<2x2x2x2x2xi32>, tensor<2x2x2x2x2xi32>) outs(%out_2x2x2x2x2xi32 : tensor<2x2x2x2x2xi32>) -> tensor<2x2x2x2x2xi32>
  %batch_mmt4d_shown = vector.transfer_read %batch_mmt4d[%c0, %c0, %c0, %c0, %c0], %one : tensor<2x2x2x2x2xi32>, vector<2x2x2x2x2xi32>
  vector.print %batch_mmt4d_shown : vector<2x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( 11, 3 ), ( -4, 148 ) ), ( ( 9, 4 ), ( 92, -91 ) ) ), ( ( ( 1, 76 ), ( 9, -79 ) ), ( ( 160, -11 ), ( -21, 112 ) ) ) ), ( ( ( ( 22, -18 ), ( -29, 154 ) ), ( ( 7, -25 ), ( 42, 61 ) ) ), ( ( ( 6, 52 ), ( -21, 53 ) ), ( ( 55, -46 ), ( -41, 177 ) ) ) ) )
  %batch_reduce_matmul = linalg.batch_reduce_matmul ins(%a_2x2x3xi32, %b_2x3x2xi32 : tensor<2x2x3xi32>, tensor<2x3x2xi32>) outs(%out_2x2xi32 : tensor<2x2xi32>) -> tensor<2x2xi32>
  %batch_reduce_matmul_shown = vector.transfer_read %batch_reduce_matmul[%c0, %c0], %one : tensor<2x2xi32>, vector<2x2xi32>
  vector.print %batch_reduce_matmul_shown : vector<2x2xi32>
  // CHECK-NEXT: ( ( 4, -70 ), ( 20, 2 ) )
  %batch_vecmat = linalg.batch_vecmat ins(%a_2x3xi32, %b_2x3x2xi32 : tensor<2x3xi32>, tensor<2x3x2xi32>) outs(%out_2x2xi32 : tensor<2x2xi32>) -> tensor<2x2xi32>
  %batch_vecmat_shown = vector.transfer_read %batch_vecmat[%c0, %c0], %one : tensor<2x2xi32>, vector<2x2xi32>
  vector.print %batch_vecmat_shown : vector<2x2xi32>
  // CHECK-NEXT: ( ( 8, -13 ), ( 4, -68 ) )
  %dot = linalg.dot ins(%a_3xi32, %b_3xi32 : tensor<3xi32>, tensor<3xi32>) outs(%out_i32 : tensor<i32>) -> tensor<i32>
  %dot_shown = vector.transfer_read %dot[], %one : tensor<i32>, vector<i32>
  vector.print %dot_shown : vector<i32>
  // CHECK-NEXT: ( 10 )
  %matmul = linalg.matmul ins(%a_2x3xi32, %b_3x2xi32 : tensor<2x3xi32>, tensor<3x2xi32>) outs(%out_2x2xi32 : tensor<2x2xi32>) -> tensor<2x2xi32>
  %matmul_shown = vector.transfer_read %matmul[%c0, %c0], %one : tensor<2x2xi32>, vector<2x2xi32>
  vector.print %matmul_shown : vector<2x2xi32>
  // CHECK-NEXT: ( ( 8, -13 ), ( 7, -1 ) )
  %matvec = linalg.matvec ins(%a_2x3xi32, %b_3xi32 : tensor<2x3xi32>, tensor<3xi32>) outs(%out_2xi32 : tensor<2xi32>) -> tensor<2xi32>
  %matvec_shown = vector.transfer_read %matvec[%c0], %one : tensor<2xi32>, vector<2xi32>
  vector.print %matvec_shown : vector<2xi32>
  // CHECK-NEXT: ( 10, 12 )
  %mmt4d = linalg.mmt4d ins(%a_2x2x2x2xi32, %b_2x2x2x2xi32 : tensor<2x2x2x2xi32>, tensor<2x2x2x2xi32>) outs(%out_2x2x2x2xi32 : tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32>
  %mmt4d_shown = vector.transfer_read %mmt4d[%c0, %c0, %c0, %c0], %one : tensor<2x2x2x2xi32>, vector<2x2x2x2xi32>
  vector.print %mmt4d_shown : vector<2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( 11, 3 ), ( -4, 148 ) ), ( ( 9, 4 ), ( 92, -91 ) ) ), ( ( ( 1, 76 ), ( 9, -79 ) ), ( ( 160, -11 ), ( -21, 112 ) ) ) )
  %quantized_batch_matmul = linalg.quantized_batch_matmul ins(%a_2x2x3xi32, %b_2x3x2xi32, %one, %two : tensor<2x2x3xi32>, tensor<2x3x2xi32>, i32, i32) outs(%out_2x2x2xi32 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
  %quantized_batch_matmul_shown = vector.transfer_read %quantized_batch_matmul[%c0, %c0, %c0], %one : tensor<2x2x2xi32>, vector<2x2x2xi32>
  vector.print %quantized_batch_matmul_shown : vector<2x2x2xi32>
  // CHECK-NEXT: ( ( ( 22, 3 ), ( 33, 27 ) ), ( ( 13, -69 ), ( 54, 9 ) ) )
  %quantized_matmul = linalg.quantized_matmul ins(%a_2x3xi32, %b_3x2xi32, %one, %two : tensor<2x3xi32>, tensor<3x2xi32>, i32, i32) outs(%out_2x2xi32 : tensor<2x2xi32>) -> tensor<2x2xi32>
  %quantized_matmul_shown = vector.transfer_read %quantized_matmul[%c0, %c0], %one : tensor<2x2xi32>, vector<2x2xi32>
  vector.print %quantized_matmul_shown : vector<2x2xi32>
  // CHECK-NEXT: ( ( 22, 3 ), ( 33, 27 ) )
  %vecmat = linalg.vecmat ins(%a_3xi32, %b_3x2xi32 : tensor<3xi32>, tensor<3x2xi32>) outs(%out_2xi32 : tensor<2xi32>) -> tensor<2xi32>
  %vecmat_shown = vector.transfer_read %vecmat[%c0], %one : tensor<2xi32>, vector<2xi32>
  vector.print %vecmat_shown : vector<2xi32>
  // CHECK-NEXT: ( 8, -13 )
  return
}

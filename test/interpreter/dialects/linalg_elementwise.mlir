// The expected values are those of native execution.
// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %pad = arith.constant 0.0 : f32
  %a_4xf32 = arith.constant dense<[0.3, 1.5, 2.5, 9.0]> : tensor<4xf32>
  %out_4xf32 = arith.constant dense<0.0> : tensor<4xf32>
  %a_4xi32 = arith.constant dense<[-2, 1, -1, -8]> : tensor<4xi32>
  %b_4xi32 = arith.constant dense<[-2, 1, -1, -8]> : tensor<4xi32>
  %out_4xi32 = arith.constant dense<[4, -2, -9, -2]> : tensor<4xi32>
  %out_2x2xf32 = arith.constant dense<0.0> : tensor<2x2xf32>
  %b_4xf32 = arith.constant dense<[2.0, -1.0, 0.5, 3.0]> : tensor<4xf32>
  %abs = linalg.abs ins(%a_4xf32 : tensor<4xf32>) outs(%out_4xf32 : tensor<4xf32>) -> tensor<4xf32>
  %abs_shown = vector.transfer_read %abs[%c0], %pad : tensor<4xf32>, vector<4xf32>
  vector.print %abs_shown : vector<4xf32>
  // CHECK: ( 0.3, 1.5, 2.5, 9 )
  %add = linalg.add ins(%a_4xi32, %b_4xi32 : tensor<4xi32>, tensor<4xi32>) outs(%out_4xi32 : tensor<4xi32>) -> tensor<4xi32>
  %add_shown = vector.transfer_read %add[%c0], %one : tensor<4xi32>, vector<4xi32>
  vector.print %add_shown : vector<4xi32>
  // CHECK-NEXT: ( -4, 2, -2, -16 )
  %ceil = linalg.ceil ins(%a_4xf32 : tensor<4xf32>) outs(%out_4xf32 : tensor<4xf32>) -> tensor<4xf32>
  %ceil_shown = vector.transfer_read %ceil[%c0], %pad : tensor<4xf32>, vector<4xf32>
  vector.print %ceil_shown : vector<4xf32>
  // CHECK-NEXT: ( 1, 2, 3, 9 )
  %copy = linalg.copy ins(%a_4xi32 : tensor<4xi32>) outs(%out_4xi32 : tensor<4xi32>) -> tensor<4xi32>
  %copy_shown = vector.transfer_read %copy[%c0], %one : tensor<4xi32>, vector<4xi32>
  vector.print %copy_shown : vector<4xi32>
  // CHECK-NEXT: ( -2, 1, -1, -8 )
  %div = linalg.div ins(%a_4xi32, %b_4xi32 : tensor<4xi32>, tensor<4xi32>) outs(%out_4xi32 : tensor<4xi32>) -> tensor<4xi32>
  %div_shown = vector.transfer_read %div[%c0], %one : tensor<4xi32>, vector<4xi32>
  vector.print %div_shown : vector<4xi32>
  // CHECK-NEXT: ( 1, 1, 1, 1 )
  %div_unsigned = linalg.div_unsigned ins(%a_4xi32, %b_4xi32 : tensor<4xi32>, tensor<4xi32>) outs(%out_4xi32 : tensor<4xi32>) -> tensor<4xi32>
  %div_unsigned_shown = vector.transfer_read %div_unsigned[%c0], %one : tensor<4xi32>, vector<4xi32>
  vector.print %div_unsigned_shown : vector<4xi32>
  // CHECK-NEXT: ( 1, 1, 1, 1 )
  %erf = linalg.erf ins(%a_4xf32 : tensor<4xf32>) outs(%out_4xf32 : tensor<4xf32>) -> tensor<4xf32>
  %erf_shown = vector.transfer_read %erf[%c0], %pad : tensor<4xf32>, vector<4xf32>
  vector.print %erf_shown : vector<4xf32>
  // CHECK-NEXT: ( 0.328627, 0.966105, 0.999593, 1 )
  %exp = linalg.exp ins(%a_4xf32 : tensor<4xf32>) outs(%out_4xf32 : tensor<4xf32>) -> tensor<4xf32>
  %exp_shown = vector.transfer_read %exp[%c0], %pad : tensor<4xf32>, vector<4xf32>
  vector.print %exp_shown : vector<4xf32>
  // CHECK-NEXT: ( 1.34986, 4.48169, 12.1825, 8103.08 )
  %low = arith.constant -1.0 : f64
  %high = arith.constant 1.0 : f64
  %fill_rng_2d = linalg.fill_rng_2d ins(%low, %high, %one : f64, f64, i32) outs(%out_2x2xf32 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %fill_rng_2d_shown = vector.transfer_read %fill_rng_2d[%c0, %c0], %pad : tensor<2x2xf32>, vector<2x2xf32>
  vector.print %fill_rng_2d_shown : vector<2x2xf32>
  // CHECK-NEXT: ( ( -0.824259, -0.310394 ), ( 0.696329, -0.789807 ) )
  %floor = linalg.floor ins(%a_4xf32 : tensor<4xf32>) outs(%out_4xf32 : tensor<4xf32>) -> tensor<4xf32>
  %floor_shown = vector.transfer_read %floor[%c0], %pad : tensor<4xf32>, vector<4xf32>
  vector.print %floor_shown : vector<4xf32>
  // CHECK-NEXT: ( 0, 1, 2, 9 )
  %log = linalg.log ins(%a_4xf32 : tensor<4xf32>) outs(%out_4xf32 : tensor<4xf32>) -> tensor<4xf32>
  %log_shown = vector.transfer_read %log[%c0], %pad : tensor<4xf32>, vector<4xf32>
  vector.print %log_shown : vector<4xf32>
  // CHECK-NEXT: ( -1.20397, 0.405465, 0.916291, 2.19722 )
  %max = linalg.max ins(%a_4xi32, %b_4xi32 : tensor<4xi32>, tensor<4xi32>) outs(%out_4xi32 : tensor<4xi32>) -> tensor<4xi32>
  %max_shown = vector.transfer_read %max[%c0], %one : tensor<4xi32>, vector<4xi32>
  vector.print %max_shown : vector<4xi32>
  // CHECK-NEXT: ( -2, 1, -1, -8 )
  %min = linalg.min ins(%a_4xi32, %b_4xi32 : tensor<4xi32>, tensor<4xi32>) outs(%out_4xi32 : tensor<4xi32>) -> tensor<4xi32>
  %min_shown = vector.transfer_read %min[%c0], %one : tensor<4xi32>, vector<4xi32>
  vector.print %min_shown : vector<4xi32>
  // CHECK-NEXT: ( -2, 1, -1, -8 )
  %mul = linalg.mul ins(%a_4xi32, %b_4xi32 : tensor<4xi32>, tensor<4xi32>) outs(%out_4xi32 : tensor<4xi32>) -> tensor<4xi32>
  %mul_shown = vector.transfer_read %mul[%c0], %one : tensor<4xi32>, vector<4xi32>
  vector.print %mul_shown : vector<4xi32>
  // CHECK-NEXT: ( 4, 1, 1, 64 )
  %negf = linalg.negf ins(%a_4xf32 : tensor<4xf32>) outs(%out_4xf32 : tensor<4xf32>) -> tensor<4xf32>
  %negf_shown = vector.transfer_read %negf[%c0], %pad : tensor<4xf32>, vector<4xf32>
  vector.print %negf_shown : vector<4xf32>
  // CHECK-NEXT: ( -0.3, -1.5, -2.5, -9 )
  %powf = linalg.powf ins(%a_4xf32, %b_4xf32 : tensor<4xf32>, tensor<4xf32>) outs(%out_4xf32 : tensor<4xf32>) -> tensor<4xf32>
  %powf_shown = vector.transfer_read %powf[%c0], %pad : tensor<4xf32>, vector<4xf32>
  vector.print %powf_shown : vector<4xf32>
  // CHECK-NEXT: ( 0.09, 0.666667, 1.58114, 729 )
  %reciprocal = linalg.reciprocal ins(%a_4xf32 : tensor<4xf32>) outs(%out_4xf32 : tensor<4xf32>) -> tensor<4xf32>
  %reciprocal_shown = vector.transfer_read %reciprocal[%c0], %pad : tensor<4xf32>, vector<4xf32>
  vector.print %reciprocal_shown : vector<4xf32>
  // CHECK-NEXT: ( 3.33333, 0.666667, 0.4, 0.111111 )
  %round = linalg.round ins(%a_4xf32 : tensor<4xf32>) outs(%out_4xf32 : tensor<4xf32>) -> tensor<4xf32>
  %round_shown = vector.transfer_read %round[%c0], %pad : tensor<4xf32>, vector<4xf32>
  vector.print %round_shown : vector<4xf32>
  // CHECK-NEXT: ( 0, 2, 3, 9 )
  %rsqrt = linalg.rsqrt ins(%a_4xf32 : tensor<4xf32>) outs(%out_4xf32 : tensor<4xf32>) -> tensor<4xf32>
  %rsqrt_shown = vector.transfer_read %rsqrt[%c0], %pad : tensor<4xf32>, vector<4xf32>
  vector.print %rsqrt_shown : vector<4xf32>
  // CHECK-NEXT: ( 1.82574, 0.816497, 0.632456, 0.333333 )
  %which = arith.constant dense<[true, false, false, true]> : tensor<4xi1>
  %select = linalg.select ins(%which, %a_4xi32, %b_4xi32 : tensor<4xi1>, tensor<4xi32>, tensor<4xi32>) outs(%out_4xi32 : tensor<4xi32>) -> tensor<4xi32>
  %select_shown = vector.transfer_read %select[%c0], %one : tensor<4xi32>, vector<4xi32>
  vector.print %select_shown : vector<4xi32>
  // CHECK-NEXT: ( -2, 1, -1, -8 )
  %sqrt = linalg.sqrt ins(%a_4xf32 : tensor<4xf32>) outs(%out_4xf32 : tensor<4xf32>) -> tensor<4xf32>
  %sqrt_shown = vector.transfer_read %sqrt[%c0], %pad : tensor<4xf32>, vector<4xf32>
  vector.print %sqrt_shown : vector<4xf32>
  // CHECK-NEXT: ( 0.547723, 1.22474, 1.58114, 3 )
  %square = linalg.square ins(%a_4xf32 : tensor<4xf32>) outs(%out_4xf32 : tensor<4xf32>) -> tensor<4xf32>
  %square_shown = vector.transfer_read %square[%c0], %pad : tensor<4xf32>, vector<4xf32>
  vector.print %square_shown : vector<4xf32>
  // CHECK-NEXT: ( 0.09, 2.25, 6.25, 81 )
  %sub = linalg.sub ins(%a_4xi32, %b_4xi32 : tensor<4xi32>, tensor<4xi32>) outs(%out_4xi32 : tensor<4xi32>) -> tensor<4xi32>
  %sub_shown = vector.transfer_read %sub[%c0], %one : tensor<4xi32>, vector<4xi32>
  vector.print %sub_shown : vector<4xi32>
  // CHECK-NEXT: ( 0, 0, 0, 0 )
  %tanh = linalg.tanh ins(%a_4xf32 : tensor<4xf32>) outs(%out_4xf32 : tensor<4xf32>) -> tensor<4xf32>
  %tanh_shown = vector.transfer_read %tanh[%c0], %pad : tensor<4xf32>, vector<4xf32>
  vector.print %tanh_shown : vector<4xf32>
  // CHECK-NEXT: ( 0.291313, 0.905148, 0.986614, 1 )
  return
}

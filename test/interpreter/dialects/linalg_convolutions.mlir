// The expected values are those of native execution.
// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %a_3xi32 = arith.constant dense<[-2, 1, -1]> : tensor<3xi32>
  %b_2xi32 = arith.constant dense<[-2, 1]> : tensor<2xi32>
  %out_2xi32 = arith.constant dense<[4, -2]> : tensor<2xi32>
  %a_1x2x3xi32 = arith.constant dense<[[[-2, 1, -1], [-8, -1, 1]]]> : tensor<1x2x3xi32>
  %b_2x2x2xi32 = arith.constant dense<[[[-2, 1], [-1, -8]], [[-1, 1], [-2, 9]]]> : tensor<2x2x2xi32>
  %out_1x2x2xi32 = arith.constant dense<[[[4, -2], [-9, -2]]]> : tensor<1x2x2xi32>
  %a_1x3x2xi32 = arith.constant dense<[[[-2, 1], [-1, -8], [-1, 1]]]> : tensor<1x3x2xi32>
  %a_3x3xi32 = arith.constant dense<[[-2, 1, -1], [-8, -1, 1], [-2, 9, -4]]> : tensor<3x3xi32>
  %b_2x2xi32 = arith.constant dense<[[-2, 1], [-1, -8]]> : tensor<2x2xi32>
  %out_2x2xi32 = arith.constant dense<[[4, -2], [-9, -2]]> : tensor<2x2xi32>
  %a_1x2x3x3xi32 = arith.constant dense<[[[[-2, 1, -1], [-8, -1, 1], [-2, 9, -4]], [[-3, -7, 3], [8, 8, 3], [-7, -3, -4]]]]> : tensor<1x2x3x3xi32>
  %b_2x2x2x2xi32 = arith.constant dense<[[[[-2, 1], [-1, -8]], [[-1, 1], [-2, 9]]], [[[-4, -3], [-7, 3]], [[8, 8], [3, -7]]]]> : tensor<2x2x2x2xi32>
  %out_1x2x2x2xi32 = arith.constant dense<[[[[4, -2], [-9, -2]], [[4, -3], [8, -5]]]]> : tensor<1x2x2x2xi32>
  %a_1x2x2x3x3xi32 = arith.constant dense<[[[[[-2, 1, -1], [-8, -1, 1], [-2, 9, -4]], [[-3, -7, 3], [8, 8, 3], [-7, -3, -4]]], [[[9, -2, 1], [-1, -8, -1], [1, -2, 9]], [[-4, -3, -7], [3, 8, 8], [3, -7, -3]]]]]> : tensor<1x2x2x3x3xi32>
  %b_2x2x2x2x2xi32 = arith.constant dense<[[[[[-2, 1], [-1, -8]], [[-1, 1], [-2, 9]]], [[[-4, -3], [-7, 3]], [[8, 8], [3, -7]]]], [[[[-3, -4], [9, -2]], [[1, -1], [-8, -1]]], [[[1, -2], [9, -4]], [[-3, -7], [3, 8]]]]]> : tensor<2x2x2x2x2xi32>
  %out_1x2x2x2x2xi32 = arith.constant dense<[[[[[4, -2], [-9, -2]], [[4, -3], [8, -5]]], [[[-4, -8], [2, 7]], [[7, 2], [-8, -4]]]]]> : tensor<1x2x2x2x2xi32>
  %a_1x3x3x2xi32 = arith.constant dense<[[[[-2, 1], [-1, -8], [-1, 1]], [[-2, 9], [-4, -3], [-7, 3]], [[8, 8], [3, -7], [-3, -4]]]]> : tensor<1x3x3x2xi32>
  %a_1x3x3x2x2xi32 = arith.constant dense<[[[[[-2, 1], [-1, -8]], [[-1, 1], [-2, 9]], [[-4, -3], [-7, 3]]], [[[8, 8], [3, -7]], [[-3, -4], [9, -2]], [[1, -1], [-8, -1]]], [[[1, -2], [9, -4]], [[-3, -7], [3, 8]], [[8, 3], [-7, -3]]]]]> : tensor<1x3x3x2x2xi32>
  %a_3x3x3xi32 = arith.constant dense<[[[-2, 1, -1], [-8, -1, 1], [-2, 9, -4]], [[-3, -7, 3], [8, 8, 3], [-7, -3, -4]], [[9, -2, 1], [-1, -8, -1], [1, -2, 9]]]> : tensor<3x3x3xi32>
  %out_2x2x2xi32 = arith.constant dense<[[[4, -2], [-9, -2]], [[4, -3], [8, -5]]]> : tensor<2x2x2xi32>
  %a_1x2x3x3x3xi32 = arith.constant dense<[[[[[-2, 1, -1], [-8, -1, 1], [-2, 9, -4]], [[-3, -7, 3], [8, 8, 3], [-7, -3, -4]], [[9, -2, 1], [-1, -8, -1], [1, -2, 9]]], [[[-4, -3, -7], [3, 8, 8], [3, -7, -3]], [[-4, 9, -2], [1, -1, -8], [-1, 1, -2]], [[9, -4, -3], [-7, 3, 8], [8, 3, -7]]]]]> : tensor<1x2x3x3x3xi32>
  %a_1x3x3x3x2xi32 = arith.constant dense<[[[[[-2, 1], [-1, -8], [-1, 1]], [[-2, 9], [-4, -3], [-7, 3]], [[8, 8], [3, -7], [-3, -4]]], [[[9, -2], [1, -1], [-8, -1]], [[1, -2], [9, -4], [-3, -7]], [[3, 8], [8, 3], [-7, -3]]], [[[-4, 9], [-2, 1], [-1, -8]], [[-1, 1], [-2, 9], [-4, -3]], [[-7, 3], [8, 8], [3, -7]]]]]> : tensor<1x3x3x3x2xi32>
  %out_1x2x2x2x2x2xi32 = arith.constant dense<[[[[[[4, -2], [-9, -2]], [[4, -3], [8, -5]]], [[[-4, -8], [2, 7]], [[7, 2], [-8, -4]]]], [[[[-5, 8], [-3, 4]], [[-2, -9], [-2, 4]]], [[[-3, 8], [-5, -4]], [[-8, 2], [7, 7]]]]]]> : tensor<1x2x2x2x2x2xi32>
  %conv_1d = linalg.conv_1d ins(%a_3xi32, %b_2xi32 : tensor<3xi32>, tensor<2xi32>) outs(%out_2xi32 : tensor<2xi32>) -> tensor<2xi32>
  %conv_1d_shown = vector.transfer_read %conv_1d[%c0], %one : tensor<2xi32>, vector<2xi32>
  vector.print %conv_1d_shown : vector<2xi32>
  // CHECK: ( 9, -5 )
  %conv_1d_ncw_fcw = linalg.conv_1d_ncw_fcw ins(%a_1x2x3xi32, %b_2x2x2xi32 : tensor<1x2x3xi32>, tensor<2x2x2xi32>) outs(%out_1x2x2xi32 : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  %conv_1d_ncw_fcw_shown = vector.transfer_read %conv_1d_ncw_fcw[%c0, %c0, %c0], %one : tensor<1x2x2xi32>, vector<1x2x2xi32>
  vector.print %conv_1d_ncw_fcw_shown : vector<1x2x2xi32>
  // CHECK-NEXT: ( ( ( 25, -12 ), ( 1, 7 ) ) )
  %conv_1d_nwc_wcf = linalg.conv_1d_nwc_wcf ins(%a_1x3x2xi32, %b_2x2x2xi32 : tensor<1x3x2xi32>, tensor<2x2x2xi32>) outs(%out_1x2x2xi32 : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  %conv_1d_nwc_wcf_shown = vector.transfer_read %conv_1d_nwc_wcf[%c0, %c0, %c0], %one : tensor<1x2x2xi32>, vector<1x2x2xi32>
  vector.print %conv_1d_nwc_wcf_shown : vector<1x2x2xi32>
  // CHECK-NEXT: ( ( ( 24, -85 ), ( 0, 69 ) ) )
  %conv_2d = linalg.conv_2d ins(%a_3x3xi32, %b_2x2xi32 : tensor<3x3xi32>, tensor<2x2xi32>) outs(%out_2x2xi32 : tensor<2x2xi32>) -> tensor<2x2xi32>
  %conv_2d_shown = vector.transfer_read %conv_2d[%c0, %c0], %one : tensor<2x2xi32>, vector<2x2xi32>
  vector.print %conv_2d_shown : vector<2x2xi32>
  // CHECK-NEXT: ( ( 25, -12 ), ( -64, 24 ) )
  %conv_2d_nchw_fchw = linalg.conv_2d_nchw_fchw ins(%a_1x2x3x3xi32, %b_2x2x2x2xi32 : tensor<1x2x3x3xi32>, tensor<2x2x2x2xi32>) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %conv_2d_nchw_fchw_shown = vector.transfer_read %conv_2d_nchw_fchw[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %conv_2d_nchw_fchw_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( 77, 9 ), ( -77, -11 ) ), ( ( -50, -23 ), ( 212, 28 ) ) ) )
  %conv_2d_nchw_fchw_q = linalg.conv_2d_nchw_fchw_q ins(%a_1x2x3x3xi32, %b_2x2x2x2xi32, %one, %two : tensor<1x2x3x3xi32>, tensor<2x2x2x2xi32>, i32, i32) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %conv_2d_nchw_fchw_q_shown = vector.transfer_read %conv_2d_nchw_fchw_q[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %conv_2d_nchw_fchw_q_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( 104, 14 ), ( -66, -10 ) ), ( ( -27, -22 ), ( 219, 25 ) ) ) )
  %conv_2d_ngchw_fgchw = linalg.conv_2d_ngchw_fgchw ins(%a_1x2x2x3x3xi32, %b_2x2x2x2x2xi32 : tensor<1x2x2x3x3xi32>, tensor<2x2x2x2x2xi32>) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %conv_2d_ngchw_fgchw_shown = vector.transfer_read %conv_2d_ngchw_fgchw[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %conv_2d_ngchw_fgchw_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( 77, 9 ), ( -77, -11 ) ), ( ( -132, -90 ), ( 59, 116 ) ) ), ( ( ( -154, -62 ), ( 163, 211 ) ), ( ( 149, 76 ), ( -88, -189 ) ) ) ) )
  %conv_2d_ngchw_gfchw = linalg.conv_2d_ngchw_gfchw ins(%a_1x2x2x3x3xi32, %b_2x2x2x2x2xi32 : tensor<1x2x2x3x3xi32>, tensor<2x2x2x2x2xi32>) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %conv_2d_ngchw_gfchw_shown = vector.transfer_read %conv_2d_ngchw_gfchw[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %conv_2d_ngchw_gfchw_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( 77, 9 ), ( -77, -11 ) ), ( ( -50, -23 ), ( 212, 28 ) ) ), ( ( ( -49, -144 ), ( 28, 58 ) ), ( ( 149, 76 ), ( -88, -189 ) ) ) ) )
  %conv_2d_ngchw_gfchw_q = linalg.conv_2d_ngchw_gfchw_q ins(%a_1x2x2x3x3xi32, %b_2x2x2x2x2xi32, %one, %two : tensor<1x2x2x3x3xi32>, tensor<2x2x2x2x2xi32>, i32, i32) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %conv_2d_ngchw_gfchw_q_shown = vector.transfer_read %conv_2d_ngchw_gfchw_q[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %conv_2d_ngchw_gfchw_q_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( 104, 14 ), ( -66, -10 ) ), ( ( -27, -22 ), ( 219, 25 ) ) ), ( ( ( -28, -111 ), ( 59, 75 ) ), ( ( 156, 95 ), ( -71, -186 ) ) ) ) )
  %conv_2d_nhwc_fhwc = linalg.conv_2d_nhwc_fhwc ins(%a_1x3x3x2xi32, %b_2x2x2x2xi32 : tensor<1x3x3x2xi32>, tensor<2x2x2x2xi32>) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %conv_2d_nhwc_fhwc_shown = vector.transfer_read %conv_2d_nhwc_fhwc[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %conv_2d_nhwc_fhwc_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( 66, 51 ), ( 20, -62 ) ), ( ( -24, 183 ), ( -44, 65 ) ) ) )
  %conv_2d_nhwc_fhwc_q = linalg.conv_2d_nhwc_fhwc_q ins(%a_1x3x3x2xi32, %b_2x2x2x2xi32, %one, %two : tensor<1x3x3x2xi32>, tensor<2x2x2x2xi32>, i32, i32) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %conv_2d_nhwc_fhwc_q_shown = vector.transfer_read %conv_2d_nhwc_fhwc_q[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %conv_2d_nhwc_fhwc_q_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( 105, 86 ), ( 79, -7 ) ), ( ( -29, 174 ), ( 19, 124 ) ) ) )
  %conv_2d_nhwc_hwcf = linalg.conv_2d_nhwc_hwcf ins(%a_1x3x3x2xi32, %b_2x2x2x2xi32 : tensor<1x3x3x2xi32>, tensor<2x2x2x2xi32>) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %conv_2d_nhwc_hwcf_shown = vector.transfer_read %conv_2d_nhwc_hwcf[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %conv_2d_nhwc_hwcf_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( -72, -63 ), ( -10, -5 ) ), ( ( -76, -35 ), ( 21, 9 ) ) ) )
  %conv_2d_nhwc_hwcf_q = linalg.conv_2d_nhwc_hwcf_q ins(%a_1x3x3x2xi32, %b_2x2x2x2xi32, %one, %two : tensor<1x3x3x2xi32>, tensor<2x2x2x2xi32>, i32, i32) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %conv_2d_nhwc_hwcf_q_shown = vector.transfer_read %conv_2d_nhwc_hwcf_q[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %conv_2d_nhwc_hwcf_q_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( -30, -31 ), ( 52, 47 ) ), ( ( -78, -47 ), ( 87, 65 ) ) ) )
  %conv_2d_nhwgc_gfhwc = linalg.conv_2d_nhwgc_gfhwc ins(%a_1x3x3x2x2xi32, %b_2x2x2x2x2xi32 : tensor<1x3x3x2x2xi32>, tensor<2x2x2x2x2xi32>) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %conv_2d_nhwgc_gfhwc_shown = vector.transfer_read %conv_2d_nhwgc_gfhwc[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %conv_2d_nhwgc_gfhwc_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( -28, 160 ), ( -70, 10 ) ), ( ( 23, -29 ), ( -15, -145 ) ) ), ( ( ( -37, -23 ), ( 87, 187 ) ), ( ( 23, -61 ), ( -43, -169 ) ) ) ) )
  %conv_2d_nhwgc_gfhwc_q = linalg.conv_2d_nhwgc_gfhwc_q ins(%a_1x3x3x2x2xi32, %b_2x2x2x2x2xi32, %one, %two : tensor<1x3x3x2x2xi32>, tensor<2x2x2x2x2xi32>, i32, i32) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %conv_2d_nhwgc_gfhwc_q_shown = vector.transfer_read %conv_2d_nhwgc_gfhwc_q[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %conv_2d_nhwgc_gfhwc_q_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( -25, 159 ), ( -47, 19 ) ), ( ( 70, 14 ), ( 8, -136 ) ) ), ( ( ( -14, -4 ), ( 74, 160 ) ), ( ( 54, -34 ), ( -16, -156 ) ) ) ) )
  %conv_3d = linalg.conv_3d ins(%a_3x3x3xi32, %b_2x2x2xi32 : tensor<3x3x3xi32>, tensor<2x2x2xi32>) outs(%out_2x2x2xi32 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
  %conv_3d_shown = vector.transfer_read %conv_3d[%c0, %c0, %c0], %one : tensor<2x2x2xi32>, vector<2x2x2xi32>
  vector.print %conv_3d_shown : vector<2x2x2xi32>
  // CHECK-NEXT: ( ( ( 77, 9 ), ( -77, -11 ) ), ( ( -150, -8 ), ( 4, 109 ) ) )
  %conv_3d_ncdhw_fcdhw = linalg.conv_3d_ncdhw_fcdhw ins(%a_1x2x3x3x3xi32, %b_2x2x2x2x2xi32 : tensor<1x2x3x3x3xi32>, tensor<2x2x2x2x2xi32>) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %conv_3d_ncdhw_fcdhw_shown = vector.transfer_read %conv_3d_ncdhw_fcdhw[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %conv_3d_ncdhw_fcdhw_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( 155, 119 ), ( -165, -82 ) ), ( ( -173, -158 ), ( -16, 270 ) ) ), ( ( ( -199, -124 ), ( 104, 115 ) ), ( ( 122, 281 ), ( -82, -139 ) ) ) ) )
  %conv_3d_ndhwc_dhwcf = linalg.conv_3d_ndhwc_dhwcf ins(%a_1x3x3x3x2xi32, %b_2x2x2x2x2xi32 : tensor<1x3x3x3x2xi32>, tensor<2x2x2x2x2xi32>) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %conv_3d_ndhwc_dhwcf_shown = vector.transfer_read %conv_3d_ndhwc_dhwcf[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %conv_3d_ndhwc_dhwcf_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( -164, -184 ), ( -61, -35 ) ), ( ( 4, -110 ), ( 58, -12 ) ) ), ( ( ( 175, 183 ), ( 118, -28 ) ), ( ( -31, 55 ), ( 34, -207 ) ) ) ) )
  %conv_3d_ndhwc_dhwcf_q = linalg.conv_3d_ndhwc_dhwcf_q ins(%a_1x3x3x3x2xi32, %b_2x2x2x2x2xi32, %one, %two : tensor<1x3x3x3x2xi32>, tensor<2x2x2x2x2xi32>, i32, i32) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %conv_3d_ndhwc_dhwcf_q_shown = vector.transfer_read %conv_3d_ndhwc_dhwcf_q[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %conv_3d_ndhwc_dhwcf_q_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( -137, -145 ), ( 36, 74 ) ), ( ( -43, -145 ), ( 139, 81 ) ) ), ( ( ( 160, 180 ), ( 195, 61 ) ), ( ( -92, 6 ), ( 47, -182 ) ) ) ) )
  %depthwise_conv_1d_ncw_cw = linalg.depthwise_conv_1d_ncw_cw ins(%a_1x2x3xi32, %b_2x2xi32 : tensor<1x2x3xi32>, tensor<2x2xi32>) outs(%out_1x2x2xi32 : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  %depthwise_conv_1d_ncw_cw_shown = vector.transfer_read %depthwise_conv_1d_ncw_cw[%c0, %c0, %c0], %one : tensor<1x2x2xi32>, vector<1x2x2xi32>
  vector.print %depthwise_conv_1d_ncw_cw_shown : vector<1x2x2xi32>
  // CHECK-NEXT: ( ( ( 9, -5 ), ( 7, -9 ) ) )
  %depthwise_conv_1d_nwc_wc = linalg.depthwise_conv_1d_nwc_wc ins(%a_1x3x2xi32, %b_2x2xi32 : tensor<1x3x2xi32>, tensor<2x2xi32>) outs(%out_1x2x2xi32 : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
  %depthwise_conv_1d_nwc_wc_shown = vector.transfer_read %depthwise_conv_1d_nwc_wc[%c0, %c0, %c0], %one : tensor<1x2x2xi32>, vector<1x2x2xi32>
  vector.print %depthwise_conv_1d_nwc_wc_shown : vector<1x2x2xi32>
  // CHECK-NEXT: ( ( ( 9, 63 ), ( -6, -18 ) ) )
  %depthwise_conv_1d_nwc_wcm = linalg.depthwise_conv_1d_nwc_wcm ins(%a_1x3x2xi32, %b_2x2x2xi32 : tensor<1x3x2xi32>, tensor<2x2x2xi32>) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %depthwise_conv_1d_nwc_wcm_shown = vector.transfer_read %depthwise_conv_1d_nwc_wcm[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %depthwise_conv_1d_nwc_wcm_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( 9, -5 ), ( 6, -82 ) ), ( ( 7, -5 ), ( 14, 68 ) ) ) )
  %depthwise_conv_2d_nchw_chw = linalg.depthwise_conv_2d_nchw_chw ins(%a_1x2x3x3xi32, %b_2x2x2xi32 : tensor<1x2x3x3xi32>, tensor<2x2x2xi32>) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %depthwise_conv_2d_nchw_chw_shown = vector.transfer_read %depthwise_conv_2d_nchw_chw[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %depthwise_conv_2d_nchw_chw_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( 25, -12 ), ( -64, 24 ) ), ( ( 56, 18 ), ( -5, -40 ) ) ) )
  %depthwise_conv_2d_nhwc_hwc = linalg.depthwise_conv_2d_nhwc_hwc ins(%a_1x3x3x2xi32, %b_2x2x2xi32 : tensor<1x3x3x2xi32>, tensor<2x2x2xi32>) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %depthwise_conv_2d_nhwc_hwc_shown = vector.transfer_read %depthwise_conv_2d_nhwc_hwc[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %depthwise_conv_2d_nhwc_hwc_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( 19, 45 ), ( 12, 6 ) ), ( ( -2, -25 ), ( 26, -75 ) ) ) )
  %depthwise_conv_2d_nhwc_hwc_q = linalg.depthwise_conv_2d_nhwc_hwc_q ins(%a_1x3x3x2xi32, %b_2x2x2xi32, %one, %two : tensor<1x3x3x2xi32>, tensor<2x2x2xi32>, i32, i32) outs(%out_1x2x2x2xi32 : tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
  %depthwise_conv_2d_nhwc_hwc_q_shown = vector.transfer_read %depthwise_conv_2d_nhwc_hwc_q[%c0, %c0, %c0, %c0], %one : tensor<1x2x2x2xi32>, vector<1x2x2x2xi32>
  vector.print %depthwise_conv_2d_nhwc_hwc_q_shown : vector<1x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( 51, 52 ), ( 52, 25 ) ), ( ( 2, -34 ), ( 62, -48 ) ) ) )
  %depthwise_conv_2d_nhwc_hwcm = linalg.depthwise_conv_2d_nhwc_hwcm ins(%a_1x3x3x2xi32, %b_2x2x2x2xi32 : tensor<1x3x3x2xi32>, tensor<2x2x2x2xi32>) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %depthwise_conv_2d_nhwc_hwcm_shown = vector.transfer_read %depthwise_conv_2d_nhwc_hwcm[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %depthwise_conv_2d_nhwc_hwcm_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( -15, -31 ), ( -66, -34 ) ), ( ( -33, -49 ), ( 44, 38 ) ) ), ( ( ( -4, -14 ), ( -78, -19 ) ), ( ( -14, -42 ), ( 26, 54 ) ) ) ) )
  %depthwise_conv_2d_nhwc_hwcm_q = linalg.depthwise_conv_2d_nhwc_hwcm_q ins(%a_1x3x3x2xi32, %b_2x2x2x2xi32, %one, %two : tensor<1x3x3x2xi32>, tensor<2x2x2x2xi32>, i32, i32) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %depthwise_conv_2d_nhwc_hwcm_q_shown = vector.transfer_read %depthwise_conv_2d_nhwc_hwcm_q[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %depthwise_conv_2d_nhwc_hwcm_q_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( 10, -12 ), ( -49, -21 ) ), ( ( 0, -22 ), ( 73, 63 ) ) ), ( ( ( -7, -23 ), ( -77, -22 ) ), ( ( 15, -19 ), ( 63, 87 ) ) ) ) )
  %depthwise_conv_3d_ncdhw_cdhw = linalg.depthwise_conv_3d_ncdhw_cdhw ins(%a_1x2x3x3x3xi32, %b_2x2x2x2xi32 : tensor<1x2x3x3x3xi32>, tensor<2x2x2x2xi32>) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %depthwise_conv_3d_ncdhw_cdhw_shown = vector.transfer_read %depthwise_conv_3d_ncdhw_cdhw[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %depthwise_conv_3d_ncdhw_cdhw_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( 77, 9 ), ( -77, -11 ) ), ( ( -150, -8 ), ( 4, 109 ) ) ), ( ( ( 74, 102 ), ( -86, -64 ) ), ( ( -16, -148 ), ( -28, 157 ) ) ) ) )
  %depthwise_conv_3d_ndhwc_dhwc = linalg.depthwise_conv_3d_ndhwc_dhwc ins(%a_1x3x3x3x2xi32, %b_2x2x2x2xi32 : tensor<1x3x3x3x2xi32>, tensor<2x2x2x2xi32>) outs(%out_1x2x2x2x2xi32 : tensor<1x2x2x2x2xi32>) -> tensor<1x2x2x2x2xi32>
  %depthwise_conv_3d_ndhwc_dhwc_shown = vector.transfer_read %depthwise_conv_3d_ndhwc_dhwc[%c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2xi32>, vector<1x2x2x2x2xi32>
  vector.print %depthwise_conv_3d_ndhwc_dhwc_shown : vector<1x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( 11, 60 ), ( 127, 23 ) ), ( ( -21, 12 ), ( 54, -39 ) ) ), ( ( ( -26, -119 ), ( -8, 13 ) ), ( ( -37, 59 ), ( 92, 101 ) ) ) ) )
  %depthwise_conv_3d_ndhwc_dhwcm = linalg.depthwise_conv_3d_ndhwc_dhwcm ins(%a_1x3x3x3x2xi32, %b_2x2x2x2x2xi32 : tensor<1x3x3x3x2xi32>, tensor<2x2x2x2x2xi32>) outs(%out_1x2x2x2x2x2xi32 : tensor<1x2x2x2x2x2xi32>) -> tensor<1x2x2x2x2x2xi32>
  %depthwise_conv_3d_ndhwc_dhwcm_shown = vector.transfer_read %depthwise_conv_3d_ndhwc_dhwcm[%c0, %c0, %c0, %c0, %c0, %c0], %one : tensor<1x2x2x2x2x2xi32>, vector<1x2x2x2x2x2xi32>
  vector.print %depthwise_conv_3d_ndhwc_dhwcm_shown : vector<1x2x2x2x2x2xi32>
  // CHECK-NEXT: ( ( ( ( ( ( -67, -133 ), ( -106, -53 ) ), ( ( -26, -42 ), ( -14, 1 ) ) ), ( ( ( -19, -89 ), ( 17, -19 ) ), ( ( -15, -42 ), ( 64, 33 ) ) ) ), ( ( ( ( 59, 121 ), ( 112, 82 ) ), ( ( -41, -26 ), ( 153, -14 ) ) ), ( ( ( 8, 37 ), ( -54, 20 ) ), ( ( -110, -97 ), ( 151, -97 ) ) ) ) ) )
  return
}

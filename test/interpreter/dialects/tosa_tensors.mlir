// The values follow from the pseudocode of the TOSA specification.
// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @print_f32(%tensor: tensor<*xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %shape = shape.shape_of %tensor : tensor<*xf32> -> tensor<?xindex>
  %count = shape.num_elements %shape : tensor<?xindex> -> index
  %sizes = tensor.from_elements %count : tensor<1xindex>
  %flat = tensor.reshape %tensor(%sizes) : (tensor<*xf32>, tensor<1xindex>) -> tensor<?xf32>
  scf.for %i = %c0 to %count step %c1 {
    %element = tensor.extract %flat[%i] : tensor<?xf32>
    vector.print %element : f32 punctuation <no_punctuation>
    vector.print str " "
  }
  vector.print punctuation <newline>
  return
}

func.func @print_i1(%tensor: tensor<*xi1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %shape = shape.shape_of %tensor : tensor<*xi1> -> tensor<?xindex>
  %count = shape.num_elements %shape : tensor<?xindex> -> index
  %sizes = tensor.from_elements %count : tensor<1xindex>
  %flat = tensor.reshape %tensor(%sizes) : (tensor<*xi1>, tensor<1xindex>) -> tensor<?xi1>
  scf.for %i = %c0 to %count step %c1 {
    %element = tensor.extract %flat[%i] : tensor<?xi1>
    vector.print %element : i1 punctuation <no_punctuation>
    vector.print str " "
  }
  vector.print punctuation <newline>
  return
}

func.func @print_i32(%tensor: tensor<*xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %shape = shape.shape_of %tensor : tensor<*xi32> -> tensor<?xindex>
  %count = shape.num_elements %shape : tensor<?xindex> -> index
  %sizes = tensor.from_elements %count : tensor<1xindex>
  %flat = tensor.reshape %tensor(%sizes) : (tensor<*xi32>, tensor<1xindex>) -> tensor<?xi32>
  scf.for %i = %c0 to %count step %c1 {
    %element = tensor.extract %flat[%i] : tensor<?xi32>
    vector.print %element : i32 punctuation <no_punctuation>
    vector.print str " "
  }
  vector.print punctuation <newline>
  return
}

func.func @print_i8(%tensor: tensor<*xi8>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %shape = shape.shape_of %tensor : tensor<*xi8> -> tensor<?xindex>
  %count = shape.num_elements %shape : tensor<?xindex> -> index
  %sizes = tensor.from_elements %count : tensor<1xindex>
  %flat = tensor.reshape %tensor(%sizes) : (tensor<*xi8>, tensor<1xindex>) -> tensor<?xi8>
  scf.for %i = %c0 to %count step %c1 {
    %element = tensor.extract %flat[%i] : tensor<?xi8>
    vector.print %element : i8 punctuation <no_punctuation>
    vector.print str " "
  }
  vector.print punctuation <newline>
  return
}

func.func @main() {
  %m = "tosa.const"() {values = dense<[[1, 2, 3], [6, 5, 4]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>
  %p = "tosa.const"() {values = dense<[[true, false], [true, true]]> : tensor<2x2xi1>} : () -> tensor<2x2xi1>
  %nine = "tosa.const"() {values = dense<9> : tensor<1xi32>} : () -> tensor<1xi32>
  %image = "tosa.const"() {values = dense<[[[[1], [2]], [[3], [4]]]]> : tensor<1x2x2x1xi8>} : () -> tensor<1x2x2x1xi8>
  %kernel = "tosa.const"() {values = dense<[[[[1], [10]]]]> : tensor<1x1x2x1xi8>} : () -> tensor<1x1x2x1xi8>
  %depthwise = "tosa.const"() {values = dense<[[[[1, 10]]]]> : tensor<1x1x1x2xi8>} : () -> tensor<1x1x1x2xi8>
  %cube = "tosa.const"() {values = dense<[[[[[1], [2]]]]]> : tensor<1x1x1x2x1xi8>} : () -> tensor<1x1x1x2x1xi8>
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %one = "tosa.const"() {values = dense<1> : tensor<1xi8>} : () -> tensor<1xi8>
  %batch = "tosa.const"() {values = dense<[[[1, 2], [3, 4]]]> : tensor<1x2x2xi8>} : () -> tensor<1x2x2xi8>
  %rows = "tosa.const"() {values = dense<[[1]]> : tensor<1x1xi32>} : () -> tensor<1x1xi32>
  %row = "tosa.const"() {values = dense<[[[8, 9]]]> : tensor<1x1x2xi8>} : () -> tensor<1x1x2xi8>
  %signal = "tosa.const"() {values = dense<[[[0.0, 1.0, 0.0, 0.0]]]> : tensor<1x1x4xf32>} : () -> tensor<1x1x4xf32>
  %pair = "tosa.const"() {values = dense<[[[1.0, 3.0]]]> : tensor<1x1x2xf32>} : () -> tensor<1x1x2xf32>
  %starts = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %sizes = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %pads = tosa.const_shape {values = dense<[0, 0, 1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %six = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %scale = tosa.const_shape {values = dense<[1, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %origin = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>

  %reduce_sum = tosa.reduce_sum %m {axis = 0 : i32} : (tensor<2x3xi32>) -> tensor<1x3xi32>
  %reduce_sum_any = tensor.cast %reduce_sum : tensor<1x3xi32> to tensor<*xi32>
  call @print_i32(%reduce_sum_any) : (tensor<*xi32>) -> ()
  // CHECK: 7 7 7

  %reduce_product = tosa.reduce_product %m {axis = 1 : i32} : (tensor<2x3xi32>) -> tensor<2x1xi32>
  %reduce_product_any = tensor.cast %reduce_product : tensor<2x1xi32> to tensor<*xi32>
  call @print_i32(%reduce_product_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 6 120

  %reduce_max = tosa.reduce_max %m {axis = 1 : i32} : (tensor<2x3xi32>) -> tensor<2x1xi32>
  %reduce_max_any = tensor.cast %reduce_max : tensor<2x1xi32> to tensor<*xi32>
  call @print_i32(%reduce_max_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 3 6

  %reduce_min = tosa.reduce_min %m {axis = 1 : i32} : (tensor<2x3xi32>) -> tensor<2x1xi32>
  %reduce_min_any = tensor.cast %reduce_min : tensor<2x1xi32> to tensor<*xi32>
  call @print_i32(%reduce_min_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 1 4

  %reduce_all = tosa.reduce_all %p {axis = 1 : i32} : (tensor<2x2xi1>) -> tensor<2x1xi1>
  %reduce_all_any = tensor.cast %reduce_all : tensor<2x1xi1> to tensor<*xi1>
  call @print_i1(%reduce_all_any) : (tensor<*xi1>) -> ()
  // CHECK-NEXT: 0 1

  %reduce_any = tosa.reduce_any %p {axis = 1 : i32} : (tensor<2x2xi1>) -> tensor<2x1xi1>
  %reduce_any_any = tensor.cast %reduce_any : tensor<2x1xi1> to tensor<*xi1>
  call @print_i1(%reduce_any_any) : (tensor<*xi1>) -> ()
  // CHECK-NEXT: 1 1

  %argmax = tosa.argmax %m {axis = 1 : i32} : (tensor<2x3xi32>) -> tensor<2xi32>
  %argmax_any = tensor.cast %argmax : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%argmax_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 2 0

  %transpose = tosa.transpose %m {perms = array<i32: 1, 0>} : (tensor<2x3xi32>) -> tensor<3x2xi32>
  %transpose_any = tensor.cast %transpose : tensor<3x2xi32> to tensor<*xi32>
  call @print_i32(%transpose_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 1 6 2 5 3 4

  %reverse = tosa.reverse %m {axis = 1 : i32} : (tensor<2x3xi32>) -> tensor<2x3xi32>
  %reverse_any = tensor.cast %reverse : tensor<2x3xi32> to tensor<*xi32>
  call @print_i32(%reverse_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 3 2 1 4 5 6

  %slice = tosa.slice %m, %starts, %sizes : (tensor<2x3xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2xi32>
  %slice_any = tensor.cast %slice : tensor<1x2xi32> to tensor<*xi32>
  call @print_i32(%slice_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 5 4

  %pad = tosa.pad %m, %pads, %nine : (tensor<2x3xi32>, !tosa.shape<4>, tensor<1xi32>) -> tensor<2x4xi32>
  %pad_any = tensor.cast %pad : tensor<2x4xi32> to tensor<*xi32>
  call @print_i32(%pad_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 9 1 2 3 9 6 5 4

  %tile = tosa.tile %m, %sizes : (tensor<2x3xi32>, !tosa.shape<2>) -> tensor<2x6xi32>
  %tile_any = tensor.cast %tile : tensor<2x6xi32> to tensor<*xi32>
  call @print_i32(%tile_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 1 2 3 1 2 3 6 5 4 6 5 4

  %concat = tosa.concat %nine, %nine {axis = 0 : i32} : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %concat_any = tensor.cast %concat : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%concat_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 9 9

  %reshape = tosa.reshape %m, %six : (tensor<2x3xi32>, !tosa.shape<1>) -> tensor<6xi32>
  %reshape_any = tensor.cast %reshape : tensor<6xi32> to tensor<*xi32>
  call @print_i32(%reshape_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 1 2 3 6 5 4

  %gather = tosa.gather %batch, %rows : (tensor<1x2x2xi8>, tensor<1x1xi32>) -> tensor<1x1x2xi8>
  %gather_any = tensor.cast %gather : tensor<1x1x2xi8> to tensor<*xi8>
  call @print_i8(%gather_any) : (tensor<*xi8>) -> ()
  // CHECK-NEXT: 3 4

  %scatter = tosa.scatter %batch, %rows, %row : (tensor<1x2x2xi8>, tensor<1x1xi32>, tensor<1x1x2xi8>) -> tensor<1x2x2xi8>
  %scatter_any = tensor.cast %scatter : tensor<1x2x2xi8> to tensor<*xi8>
  call @print_i8(%scatter_any) : (tensor<*xi8>) -> ()
  // CHECK-NEXT: 1 2 8 9

  %matmul = tosa.matmul %batch, %batch, %one, %zero : (tensor<1x2x2xi8>, tensor<1x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi32>
  %matmul_any = tensor.cast %matmul : tensor<1x2x2xi32> to tensor<*xi32>
  call @print_i32(%matmul_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 3 4 11 16

  %conv = tosa.conv2d %image, %kernel, %nine, %one, %zero {acc_type = i32, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>, dilation = array<i64: 1, 1>} : (tensor<1x2x2x1xi8>, tensor<1x1x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  %conv_any = tensor.cast %conv : tensor<1x2x2x1xi32> to tensor<*xi32>
  call @print_i32(%conv_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 19 10 41 12

  %depthwise_conv = tosa.depthwise_conv2d %image, %depthwise, %nine, %zero, %zero {acc_type = i32, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>} : (tensor<1x2x2x1xi8>, tensor<1x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  %depthwise_conv_any = tensor.cast %depthwise_conv : tensor<1x2x2x2xi32> to tensor<*xi32>
  call @print_i32(%depthwise_conv_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 10 19 11 29 12 39 13 49

  %transpose_conv = tosa.transpose_conv2d %image, %kernel, %nine, %zero, %zero {acc_type = i32, stride = array<i64: 1, 1>, out_pad = array<i64: 0, 0, 0, 0>} : (tensor<1x2x2x1xi8>, tensor<1x1x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x3x1xi32>
  %transpose_conv_any = tensor.cast %transpose_conv : tensor<1x2x3x1xi32> to tensor<*xi32>
  call @print_i32(%transpose_conv_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 10 21 29 12 43 49

  %conv_3d = tosa.conv3d %cube, %cube, %nine, %zero, %zero {acc_type = i32, stride = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, dilation = array<i64: 1, 1, 1>} : (tensor<1x1x1x2x1xi8>, tensor<1x1x1x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1x1xi32>
  %conv_3d_any = tensor.cast %conv_3d : tensor<1x1x1x1x1xi32> to tensor<*xi32>
  call @print_i32(%conv_3d_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 14

  %max_pool = tosa.max_pool2d %image {kernel = array<i64: 1, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x2x2x1xi8>) -> tensor<1x2x1x1xi8>
  %max_pool_any = tensor.cast %max_pool : tensor<1x2x1x1xi8> to tensor<*xi8>
  call @print_i8(%max_pool_any) : (tensor<*xi8>) -> ()
  // CHECK-NEXT: 2 4

  %avg_pool = tosa.avg_pool2d %image, %zero, %one {acc_type = i32, kernel = array<i64: 1, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>} : (tensor<1x2x2x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi8>
  %avg_pool_any = tensor.cast %avg_pool : tensor<1x2x2x1xi8> to tensor<*xi8>
  call @print_i8(%avg_pool_any) : (tensor<*xi8>) -> ()
  // CHECK-NEXT: 3 3 5 5

  %resize23 = tosa.resize %image, %scale, %origin, %origin {mode = BILINEAR} : (tensor<1x2x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x3x1xi32>
  %resize23_any = tensor.cast %resize23 : tensor<1x2x3x1xi32> to tensor<*xi32>
  call @print_i32(%resize23_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 2 3 4 6 7 8

  %resize24 = tosa.resize %image, %scale, %origin, %origin {mode = NEAREST_NEIGHBOR} : (tensor<1x2x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x3x1xi8>
  %resize24_any = tensor.cast %resize24 : tensor<1x2x3x1xi8> to tensor<*xi8>
  call @print_i8(%resize24_any) : (tensor<*xi8>) -> ()
  // CHECK-NEXT: 1 2 2 3 4 4

  %rfft:2 = tosa.rfft2d %signal : (tensor<1x1x4xf32>) -> (tensor<1x1x3xf32>, tensor<1x1x3xf32>)
  %rfft_any = tensor.cast %rfft#1 : tensor<1x1x3xf32> to tensor<*xf32>
  call @print_f32(%rfft_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: 0 -1 {{-?(0|.*e-1.)}}

  %fft:2 = tosa.fft2d %pair, %pair {inverse = false} : (tensor<1x1x2xf32>, tensor<1x1x2xf32>) -> (tensor<1x1x2xf32>, tensor<1x1x2xf32>)
  %fft_any = tensor.cast %fft#1 : tensor<1x1x2xf32> to tensor<*xf32>
  call @print_f32(%fft_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: 4 -2
  return
}

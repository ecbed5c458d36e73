// A convolution, an activation and a pool, in TOSA.
func.func @filter(%image: tensor<1x3x3x1xf32>) -> tensor<2x4xf32> {
  %weights = "tosa.const"() {values = dense<[[[[1.0], [-2.0]], [[0.5], [3.0]]], [[[-1.0], [0.25]], [[2.0], [1.5]]]]> : tensor<2x2x2x1xf32>} : () -> tensor<2x2x2x1xf32>
  %bias = "tosa.const"() {values = dense<[0.5, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %zero = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %features = tosa.conv2d %image, %weights, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x3x3x1xf32>, tensor<2x2x2x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x2xf32>
  %active = tosa.clamp %features {min_val = 0.0 : f32, max_val = 24.0 : f32} : (tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32>
  %pooled = tosa.max_pool2d %active {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x2xf32>) -> tensor<1x2x2x2xf32>
  %flat = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %result = tosa.reshape %pooled, %flat : (tensor<1x2x2x2xf32>, !tosa.shape<2>) -> tensor<2x4xf32>
  return %result : tensor<2x4xf32>
}

func.func @main() {
  %image = arith.constant dense<[[[[1.0], [4.0], [-2.0]], [[3.5], [0.5], [6.0]], [[-1.0], [2.0], [5.0]]]]> : tensor<1x3x3x1xf32>
  %result = call @filter(%image) : (tensor<1x3x3x1xf32>) -> tensor<2x4xf32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = arith.constant 2 : index
  %columns = arith.constant 4 : index
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %element = tensor.extract %result[%i, %j] : tensor<2x4xf32>
      vector.print %element : f32
    }
  }
  return
}

// A layer of a network on 8-bit integers, in TOSA.
func.func @layer(%x: tensor<1x2x3xi8>) -> tensor<2x2xi8> {
  %stored = "tosa.const"() {values = dense<[[[12, -7, 33], [-25, 4, 9]]]> : tensor<1x2x3xi8>} : () -> tensor<1x2x3xi8>
  %weights = tosa.transpose %stored {perms = array<i32: 0, 2, 1>} : (tensor<1x2x3xi8>) -> tensor<1x3x2xi8>
  %offset = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>
  %none = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %product = tosa.matmul %x, %weights, %offset, %none : (tensor<1x2x3xi8>, tensor<1x3x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi32>
  %bias = "tosa.const"() {values = dense<[[[100, -40]]]> : tensor<1x1x2xi32>} : () -> tensor<1x1x2xi32>
  %sum = tosa.add %product, %bias : (tensor<1x2x2xi32>, tensor<1x1x2xi32>) -> tensor<1x2x2xi32>
  %multiplier = "tosa.const"() {values = dense<1518500250> : tensor<1xi32>} : () -> tensor<1xi32>
  %shift = "tosa.const"() {values = dense<35> : tensor<1xi8>} : () -> tensor<1xi8>
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %scaled = tosa.rescale %sum, %multiplier, %shift, %zero, %offset {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x2x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x2x2xi8>
  %flat = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %result = tosa.reshape %scaled, %flat : (tensor<1x2x2xi8>, !tosa.shape<2>) -> tensor<2x2xi8>
  return %result : tensor<2x2xi8>
}

func.func @main() {
  %x = arith.constant dense<[[[17, -30, 45], [8, 61, -12]]]> : tensor<1x2x3xi8>
  %result = call @layer(%x) : (tensor<1x2x3xi8>) -> tensor<2x2xi8>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = arith.constant 2 : index
  %columns = arith.constant 2 : index
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %element = tensor.extract %result[%i, %j] : tensor<2x2xi8>
      vector.print %element : i8
    }
  }
  return
}

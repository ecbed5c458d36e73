// Centres and scales each channel, in another layout than it comes in, in TOSA.
func.func @normalize(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %shift = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %means = "tosa.const"() {values = dense<[[1.0], [-2.0], [0.5]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>
  %spreads = "tosa.const"() {values = dense<[[2.0], [4.0], [0.5]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>
  %factors = tosa.reciprocal %spreads : (tensor<3x1xf32>) -> tensor<3x1xf32>
  %channels = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %centred = tosa.sub %channels, %means : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
  %rows = tosa.transpose %centred {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  %row = tosa.transpose %factors {perms = array<i32: 1, 0>} : (tensor<3x1xf32>) -> tensor<1x3xf32>
  %scaled = tosa.mul %rows, %row, %shift : (tensor<2x3xf32>, tensor<1x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  %peaks = tosa.reduce_max %scaled {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
  %result = tosa.sub %scaled, %peaks : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %result : tensor<2x3xf32>
}

func.func @main() {
  %x = arith.constant dense<[[3.0, 6.0, -1.5], [-5.0, 2.0, 4.0]]> : tensor<2x3xf32>
  %result = call @normalize(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = arith.constant 2 : index
  %columns = arith.constant 3 : index
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %element = tensor.extract %result[%i, %j] : tensor<2x3xf32>
      vector.print %element : f32
    }
  }
  return
}

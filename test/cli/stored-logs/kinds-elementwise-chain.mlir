// Two elementwise generics on floats, the second with a broadcast row.
#same = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (j)>

func.func @activate(%a: tensor<3x3xf32>, %b: tensor<3x3xf32>, %bias: tensor<3xf32>) -> tensor<3x3xf32> {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<3x3xf32>
  %difference = linalg.generic {indexing_maps = [#same, #same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<3x3xf32>, tensor<3x3xf32>) outs(%empty : tensor<3x3xf32>) {
  ^bb0(%x: f32, %y: f32, %unused: f32):
    %d = arith.subf %x, %y : f32
    linalg.yield %d : f32
  } -> tensor<3x3xf32>
  %result = linalg.generic {indexing_maps = [#same, #row, #same], iterator_types = ["parallel", "parallel"]}
      ins(%difference, %bias : tensor<3x3xf32>, tensor<3xf32>) outs(%empty : tensor<3x3xf32>) {
  ^bb0(%x: f32, %y: f32, %unused: f32):
    %sum = arith.addf %x, %y : f32
    %positive = arith.maximumf %sum, %zero : f32
    linalg.yield %positive : f32
  } -> tensor<3x3xf32>
  return %result : tensor<3x3xf32>
}

func.func @main() {
  %a = arith.constant dense<[[12.375, 8.875, 5.625], [7.5, 4.125, 10.0], [-2.625, 5.5, -2.25]]> : tensor<3x3xf32>
  %b = arith.constant dense<[[5.875, 4.375, 5.25], [-1.875, -2.875, -3.5], [8.375, -4.625, -3.625]]> : tensor<3x3xf32>
  %bias = arith.constant dense<[11.25, 4.125, -1.375]> : tensor<3xf32>
  %result = call @activate(%a, %b, %bias) : (tensor<3x3xf32>, tensor<3x3xf32>, tensor<3xf32>) -> tensor<3x3xf32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c3 step %c1 {
    scf.for %j = %c0 to %c3 step %c1 {
      %element = tensor.extract %result[%i, %j] : tensor<3x3xf32>
      %element_bits = arith.bitcast %element : f32 to i32
      vector.print %element_bits : i32
    }
  }
  return
}

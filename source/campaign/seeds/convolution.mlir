// A convolution and a weighted row reduction in linalg, on buffers.
memref.global "private" @image : memref<4x5xi32> = dense<[
  [25, 87, -25, -28, -5],
  [8, 58, 32, 36, 79],
  [57, 73, 17, 29, 60],
  [56, 46, 68, 88, 86]]>
memref.global "private" @filter : memref<2x2xi32> = dense<[[76, 31], [19, -39]]>
memref.global "private" @features : memref<3x4xi32> = dense<[[32, 4, 2, 19], [-3, 16, 62, -21], [66, 30, 58, -14]]>
memref.global "private" @sums : memref<3xi32> = dense<[31, 57, 3]>

func.func @convolve(%image: memref<4x5xi32>, %filter: memref<2x2xi32>, %features: memref<3x4xi32>, %sums: memref<3xi32>) {
  linalg.conv_2d ins(%image, %filter : memref<4x5xi32>, memref<2x2xi32>) outs(%features : memref<3x4xi32>)
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%features : memref<3x4xi32>) outs(%sums : memref<3xi32>) {
  ^bb0(%x: i32, %sum: i32):
    %j = linalg.index 1 : index
    %weight = arith.index_cast %j : index to i32
    %weighted = arith.muli %x, %weight : i32
    %next = arith.addi %sum, %weighted : i32
    linalg.yield %next : i32
  }
  return
}

func.func @main() {
  %image = memref.get_global @image : memref<4x5xi32>
  %filter = memref.get_global @filter : memref<2x2xi32>
  %features = memref.get_global @features : memref<3x4xi32>
  %sums = memref.get_global @sums : memref<3xi32>
  call @convolve(%image, %filter, %features, %sums) : (memref<4x5xi32>, memref<2x2xi32>, memref<3x4xi32>, memref<3xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c3 step %c1 {
    scf.for %j = %c0 to %c4 step %c1 {
      %element = memref.load %features[%i, %j] : memref<3x4xi32>
      vector.print %element : i32
    }
  }
  scf.for %i = %c0 to %c3 step %c1 {
    %element = memref.load %sums[%i] : memref<3xi32>
    vector.print %element : i32
  }
  return
}

// Transposes a band of the lower triangle, up to a row given as an argument.
memref.global "private" @in : memref<6x6xi32> = dense<[
  [65, 79, -18, -28, -22, 35],
  [93, 48, -35, 88, 24, -9],
  [-20, 81, 23, 82, 53, -31],
  [-30, -6, -29, 39, 47, 9],
  [59, 22, -39, 63, 78, 77],
  [44, 19, 31, -8, 16, -14]]>
memref.global "private" @out : memref<6x6xi32> = dense<[
  [37, 55, 4, 82, -35, 92],
  [39, 71, -30, -26, -9, 54],
  [-27, -39, 84, 21, 60, 44],
  [89, 98, -36, -16, 8, -37],
  [56, -5, 99, -7, 79, -32],
  [-1, -20, -23, 3, 30, 18]]>

func.func @transpose(%in: memref<6x6xi32>, %out: memref<6x6xi32>, %n: index) {
  affine.for %i = 0 to %n {
    affine.for %j = 0 to affine_map<(i) -> (i + 1)>(%i) {
      affine.if affine_set<(i, j) : (j - i + 2 >= 0)>(%i, %j) {
        %x = affine.load %in[%i, %j] : memref<6x6xi32>
        affine.store %x, %out[%j, %i] : memref<6x6xi32>
      }
    }
  }
  return
}

func.func @main() {
  %in = memref.get_global @in : memref<6x6xi32>
  %out = memref.get_global @out : memref<6x6xi32>
  %n = arith.constant 4 : index
  call @transpose(%in, %out, %n) : (memref<6x6xi32>, memref<6x6xi32>, index) -> ()
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c6 = arith.constant 6 : index
  scf.for %i = %c0 to %c6 step %c1 {
    scf.for %j = %c0 to %c6 step %c1 {
      %element = memref.load %out[%i, %j] : memref<6x6xi32>
      vector.print %element : i32
    }
  }
  return
}

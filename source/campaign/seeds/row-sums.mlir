// Squares a matrix into a second one, then sums each row of that.
memref.global "private" @matrix : memref<5x6xi32> = dense<[
  [-20, -8, -21, 84, 92, 5],
  [77, 99, 54, 62, -6, -39],
  [85, 88, 52, 40, -33, -37],
  [-1, 43, -35, 58, 29, 47],
  [16, 66, 72, 45, 37, -13]]>
memref.global "private" @squares : memref<5x6xi32> = dense<[
  [-9, 30, 60, 27, 14, 25],
  [-38, 84, -17, -21, 7, -2],
  [-24, 8, 48, 85, 95, -4],
  [12, 5, 44, -28, 72, -25],
  [94, 49, -18, -37, 29, 61]]>
memref.global "private" @sums : memref<6xi32> = dense<[-22, 99, -5, 86, 85, 70]>

func.func @main() {
  %matrix = memref.get_global @matrix : memref<5x6xi32>
  %squares = memref.get_global @squares : memref<5x6xi32>
  %sums = memref.get_global @sums : memref<6xi32>
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 4 {
      %x = affine.load %matrix[%i, %j] : memref<5x6xi32>
      %square = arith.muli %x, %x : i32
      affine.store %square, %squares[%i, %j] : memref<5x6xi32>
    }
  }
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 4 {
      %square = affine.load %squares[%i, %j] : memref<5x6xi32>
      %sum = affine.load %sums[%i] : memref<6xi32>
      %next = arith.addi %sum, %square : i32
      affine.store %next, %sums[%i] : memref<6xi32>
    }
  }
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  scf.for %i = %c0 to %c5 step %c1 {
    scf.for %j = %c0 to %c6 step %c1 {
      %element = memref.load %squares[%i, %j] : memref<5x6xi32>
      vector.print %element : i32
    }
  }
  scf.for %i = %c0 to %c6 step %c1 {
    %element = memref.load %sums[%i] : memref<6xi32>
    vector.print %element : i32
  }
  return
}

// A relaxation sweep in place: each cell takes in its upper and left neighbours.
memref.global "private" @grid : memref<7x7xi32> = dense<[
  [17, 59, -32, -21, 84, -27, -8],
  [-35, 50, -37, -9, 71, -20, -28],
  [33, 88, 22, 21, 2, -5, 25],
  [23, 66, 45, 35, -3, 89, 79],
  [48, -31, 24, 99, 96, 69, 72],
  [91, 42, 26, 4, 7, 31, 90],
  [-39, 30, -7, 83, 95, 16, -23]]>

func.func @relax(%grid: memref<7x7xi32>) {
  affine.for %i = 1 to 5 {
    affine.for %j = 1 to 5 {
      %up = affine.load %grid[%i - 1, %j] : memref<7x7xi32>
      %left = affine.load %grid[%i, %j - 1] : memref<7x7xi32>
      %here = affine.load %grid[%i, %j] : memref<7x7xi32>
      %sum = arith.addi %up, %left : i32
      %result = arith.xori %sum, %here : i32
      affine.store %result, %grid[%i, %j] : memref<7x7xi32>
    }
  }
  return
}

func.func @main() {
  %grid = memref.get_global @grid : memref<7x7xi32>
  call @relax(%grid) : (memref<7x7xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  scf.for %i = %c0 to %c7 step %c1 {
    scf.for %j = %c0 to %c7 step %c1 {
      %element = memref.load %grid[%i, %j] : memref<7x7xi32>
      vector.print %element : i32
    }
  }
  return
}

// C += A * B as three affine loops.
memref.global "private" @a : memref<5x5xi32> = dense<[
  [-24, 52, 59, 98, 53],
  [82, 35, -29, -3, 83],
  [80, -28, 44, 20, -11],
  [-19, -10, 78, 50, -6],
  [-14, 86, 94, -27, 30]]>
memref.global "private" @b : memref<5x5xi32> = dense<[
  [59, 97, 95, -32, 50],
  [72, 52, -1, -22, 9],
  [37, -29, 24, 57, 21],
  [45, 60, 15, -16, 78],
  [2, -17, 99, 48, -20]]>
memref.global "private" @c : memref<5x5xi32> = dense<[
  [50, 25, -21, 84, -11],
  [-3, -37, 91, 27, -7],
  [26, -31, 66, 70, 69],
  [-23, 29, 72, 15, -14],
  [-10, -20, 63, -13, -26]]>

func.func @multiply(%a: memref<5x5xi32>, %b: memref<5x5xi32>, %c: memref<5x5xi32>) {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 4 {
      affine.for %k = 0 to 3 {
        %x = affine.load %a[%i, %k] : memref<5x5xi32>
        %y = affine.load %b[%k, %j] : memref<5x5xi32>
        %sum = affine.load %c[%i, %j] : memref<5x5xi32>
        %product = arith.muli %x, %y : i32
        %next = arith.addi %sum, %product : i32
        affine.store %next, %c[%i, %j] : memref<5x5xi32>
      }
    }
  }
  return
}

func.func @main() {
  %a = memref.get_global @a : memref<5x5xi32>
  %b = memref.get_global @b : memref<5x5xi32>
  %c = memref.get_global @c : memref<5x5xi32>
  call @multiply(%a, %b, %c) : (memref<5x5xi32>, memref<5x5xi32>, memref<5x5xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  scf.for %i = %c0 to %c5 step %c1 {
    scf.for %j = %c0 to %c5 step %c1 {
      %element = memref.load %c[%i, %j] : memref<5x5xi32>
      vector.print %element : i32
    }
  }
  return
}

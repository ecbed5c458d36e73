// Adds two matrices in parallel, and reduces the result.
memref.global "private" @a : memref<6x7xi32> = dense<[
  [8, 48, -18, -9, -23, 74, 25],
  [84, 12, -7, 11, 68, 67, 32],
  [22, -34, 39, 13, 6, -36, 60],
  [62, -38, 27, 92, 90, -16, 66],
  [-11, 34, -37, 14, 77, 53, 72],
  [-6, 33, 63, -40, -33, 45, -5]]>
memref.global "private" @b : memref<6x7xi32> = dense<[
  [-24, 87, 57, -11, 46, -27, -10],
  [-34, -17, -30, 11, 58, 71, 83],
  [29, 86, 21, 48, -37, -9, 4],
  [52, 80, 45, 54, 37, 39, 76],
  [73, 85, 25, 41, -13, -19, 24],
  [33, 95, 31, -31, -5, 94, 59]]>

func.func @add(%a: memref<6x7xi32>, %b: memref<6x7xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  scf.parallel (%i, %j) = (%c0, %c1) to (%c4, %c5) step (%c1, %c1) {
    %x = memref.load %a[%i, %j] : memref<6x7xi32>
    %y = memref.load %b[%i, %j] : memref<6x7xi32>
    %sum = arith.addi %x, %y : i32
    memref.store %sum, %b[%i, %j] : memref<6x7xi32>
    scf.reduce
  }
  return
}

func.func @sum_row(%b: memref<6x7xi32>, %row: index, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %total = scf.parallel (%j) = (%c0) to (%n) step (%c1) init (%zero) -> i32 {
    %x = memref.load %b[%row, %j] : memref<6x7xi32>
    scf.reduce(%x : i32) {
    ^bb0(%p: i32, %q: i32):
      %sum = arith.addi %p, %q : i32
      scf.reduce.return %sum : i32
    }
  }
  return %total : i32
}

func.func @main() {
  %a = memref.get_global @a : memref<6x7xi32>
  %b = memref.get_global @b : memref<6x7xi32>
  %row = arith.constant 2 : index
  %n = arith.constant 6 : index
  call @add(%a, %b) : (memref<6x7xi32>, memref<6x7xi32>) -> ()
  %total = call @sum_row(%b, %row, %n) : (memref<6x7xi32>, index, index) -> i32
  vector.print %total : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c6 = arith.constant 6 : index
  %c7 = arith.constant 7 : index
  scf.for %i = %c0 to %c6 step %c1 {
    scf.for %j = %c0 to %c7 step %c1 {
      %element = memref.load %b[%i, %j] : memref<6x7xi32>
      vector.print %element : i32
    }
  }
  return
}

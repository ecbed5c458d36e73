// Scales a buffer by a stored factor, and keeps a total in a local.
memref.global "private" @values : memref<10xi32> = dense<[-4, 99, -7, -22, 49, 21, 26, 87, -15, 74]>
memref.global "private" @factors : memref<3xi32> = dense<[46, -16, 30]>

func.func @scale(%values: memref<10xi32>, %factors: memref<3xi32>) -> i32 {
  %total = memref.alloca() : memref<1xi32>
  %seven = arith.constant 7 : i32
  affine.store %seven, %total[0] : memref<1xi32>
  affine.for %i = 0 to 8 {
    %factor = affine.load %factors[1] : memref<3xi32>
    %x = affine.load %values[%i] : memref<10xi32>
    %scaled = arith.muli %x, %factor : i32
    affine.store %scaled, %values[%i] : memref<10xi32>
    %sum = affine.load %total[0] : memref<1xi32>
    %next = arith.addi %sum, %scaled : i32
    affine.store %next, %total[0] : memref<1xi32>
  }
  %result = affine.load %total[0] : memref<1xi32>
  return %result : i32
}

func.func @main() {
  %values = memref.get_global @values : memref<10xi32>
  %factors = memref.get_global @factors : memref<3xi32>
  %total = call @scale(%values, %factors) : (memref<10xi32>, memref<3xi32>) -> i32
  vector.print %total : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  scf.for %i = %c0 to %c10 step %c1 {
    %element = memref.load %values[%i] : memref<10xi32>
    vector.print %element : i32
  }
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c3 step %c1 {
    %element = memref.load %factors[%i] : memref<3xi32>
    vector.print %element : i32
  }
  return
}

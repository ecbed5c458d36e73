// One loop fills a temporary buffer and the next reads it.
memref.global "private" @in : memref<10xi32> = dense<[67, -10, 26, -29, 81, 49, 52, 45, -2, 98]>
memref.global "private" @out : memref<10xi32> = dense<[56, 90, 43, 7, -3, -9, 4, -19, 46, -6]>

func.func @pipeline(%in: memref<10xi32>, %out: memref<10xi32>, %bias: i32) {
  %squares = memref.alloc() : memref<10xi32>
  affine.for %i = 0 to 10 {
    %x = affine.load %in[%i] : memref<10xi32>
    %square = arith.muli %x, %x : i32
    affine.store %square, %squares[%i] : memref<10xi32>
  }
  affine.for %i = 0 to 8 {
    %square = affine.load %squares[%i] : memref<10xi32>
    %result = arith.addi %square, %bias : i32
    affine.store %result, %out[%i] : memref<10xi32>
  }
  memref.dealloc %squares : memref<10xi32>
  return
}

func.func @main() {
  %in = memref.get_global @in : memref<10xi32>
  %out = memref.get_global @out : memref<10xi32>
  %bias = arith.constant -17 : i32
  call @pipeline(%in, %out, %bias) : (memref<10xi32>, memref<10xi32>, i32) -> ()
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  scf.for %i = %c0 to %c10 step %c1 {
    %element = memref.load %in[%i] : memref<10xi32>
    vector.print %element : i32
  }
  scf.for %i = %c0 to %c10 step %c1 {
    %element = memref.load %out[%i] : memref<10xi32>
    vector.print %element : i32
  }
  return
}

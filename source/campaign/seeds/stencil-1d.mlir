// A three-point stencil from one buffer into another.
memref.global "private" @in : memref<12xi32> = dense<[6, 41, 70, 57, -11, -27, -4, -22, 69, 3, 12, 11]>
memref.global "private" @out : memref<12xi32> = dense<[96, 24, -24, 18, 94, -13, -2, 95, 84, 26, 35, -10]>

func.func @smooth(%in: memref<12xi32>, %out: memref<12xi32>) {
  affine.for %i = 1 to 9 {
    %left = affine.load %in[%i - 1] : memref<12xi32>
    %middle = affine.load %in[%i] : memref<12xi32>
    %right = affine.load %in[%i + 1] : memref<12xi32>
    %sides = arith.addi %left, %right : i32
    %result = arith.subi %sides, %middle : i32
    affine.store %result, %out[%i] : memref<12xi32>
  }
  return
}

func.func @main() {
  %in = memref.get_global @in : memref<12xi32>
  %out = memref.get_global @out : memref<12xi32>
  call @smooth(%in, %out) : (memref<12xi32>, memref<12xi32>) -> ()
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c12 = arith.constant 12 : index
  scf.for %i = %c0 to %c12 step %c1 {
    %element = memref.load %in[%i] : memref<12xi32>
    vector.print %element : i32
  }
  scf.for %i = %c0 to %c12 step %c1 {
    %element = memref.load %out[%i] : memref<12xi32>
    vector.print %element : i32
  }
  return
}

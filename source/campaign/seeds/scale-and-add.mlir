// y = a * x + y on floats.
memref.global "private" @x : memref<12xf32> = dense<[9.125, 4.875, 12.0, -2.125, 9.75, -2.625, -4.625, 3.25, 12.125, 1.125, 5.0, 9.625]>
memref.global "private" @y : memref<12xf32> = dense<[2.375, 11.125, 0.75, 3.0, -1.875, 5.375, 2.5, 9.0, 6.0, -3.0, 3.25, 6.125]>

func.func @axpy(%a: f32, %x: memref<12xf32>, %y: memref<12xf32>) {
  affine.for %i = 0 to 8 {
    %p = affine.load %x[%i] : memref<12xf32>
    %q = affine.load %y[%i] : memref<12xf32>
    %scaled = arith.mulf %a, %p : f32
    %sum = arith.addf %scaled, %q : f32
    affine.store %sum, %y[%i] : memref<12xf32>
  }
  return
}

func.func @main() {
  %x = memref.get_global @x : memref<12xf32>
  %y = memref.get_global @y : memref<12xf32>
  %a = arith.constant 1.5 : f32
  call @axpy(%a, %x, %y) : (f32, memref<12xf32>, memref<12xf32>) -> ()
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c12 = arith.constant 12 : index
  scf.for %i = %c0 to %c12 step %c1 {
    %element = memref.load %x[%i] : memref<12xf32>
    %element_bits = arith.bitcast %element : f32 to i32
    vector.print %element_bits : i32
  }
  scf.for %i = %c0 to %c12 step %c1 {
    %element = memref.load %y[%i] : memref<12xf32>
    %element_bits = arith.bitcast %element : f32 to i32
    vector.print %element_bits : i32
  }
  return
}

// Evaluates a polynomial by Horner's rule.
memref.global "private" constant @coefficients : memref<6xf64> = dense<[0.375, 4.875, 2.875, -3.625, 7.5, 5.875]>

func.func @evaluate(%x: f64, %degree: index) -> f64 {
  %coefficients = memref.get_global @coefficients : memref<6xf64>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %leading = memref.load %coefficients[%c0] : memref<6xf64>
  %value = scf.for %i = %c1 to %degree step %c1 iter_args(%sum = %leading) -> f64 {
    %coefficient = memref.load %coefficients[%i] : memref<6xf64>
    %scaled = arith.mulf %sum, %x : f64
    %next = arith.addf %scaled, %coefficient : f64
    scf.yield %next : f64
  }
  return %value : f64
}

func.func @main() {
  %x = arith.constant -1.75 : f64
  %degree = arith.constant 5 : index
  %value = call @evaluate(%x, %degree) : (f64, index) -> f64
  %narrow = arith.truncf %value : f64 to f32
  %value_bits = arith.bitcast %value : f64 to i64
  vector.print %value_bits : i64
  %narrow_bits = arith.bitcast %narrow : f32 to i32
  vector.print %narrow_bits : i32
  return
}

module {
  memref.global "private" @values : memref<1xi64> = dense<0>
  func.func @main() {
    %0 = memref.get_global @values : memref<1xi64>
    %cast = memref.cast %0 : memref<1xi64> to memref<?xi64>
    %c0_i64 = arith.constant 0 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    scf.for %arg0 = %c1 to %c0 step %c2 {
      memref.store %c0_i64, %cast[%arg0] : memref<?xi64>
    }
    return
  }
}

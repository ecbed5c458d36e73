module {
  memref.global "private" @values : memref<12xi64> = dense<[-2, 47, 8, 12, -11, -28, 83, 67, 42, 15, 31, -32]>
  func.func @scan(%arg0: memref<?xi64>, %arg1: index) -> i64 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i64 = arith.constant 0 : i64
    %0 = scf.for %arg2 = %c0 to %arg1 step %c1 iter_args(%arg3 = %c0_i64) -> (i64) {
      %1 = memref.load %arg0[%arg2] : memref<?xi64>
      %2 = arith.addi %arg3, %1 : i64
      memref.store %2, %arg0[%arg2] : memref<?xi64>
      scf.yield %2 : i64
    }
    return %0 : i64
  }
  func.func @main() {
    %0 = memref.get_global @values : memref<12xi64>
    %cast = memref.cast %0 : memref<12xi64> to memref<?xi64>
    %c9 = arith.constant 9 : index
    %1 = call @scan(%cast, %c9) : (memref<?xi64>, index) -> i64
    vector.print %1 : i64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c12 = arith.constant 12 : index
    scf.for %arg0 = %c0 to %c12 step %c1 {
      %2 = memref.load %0[%arg0] : memref<12xi64>
      vector.print %2 : i64
    }
    return
  }
}

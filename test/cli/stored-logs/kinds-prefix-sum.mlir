// An inclusive prefix sum over a buffer of dynamic size.
memref.global "private" @values : memref<12xi64> = dense<[-2, 47, 8, 12, -11, -28, 83, 67, 42, 15, 31, -32]>

func.func @scan(%values: memref<?xi64>, %n: index) -> i64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i64
  %total = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> i64 {
    %x = memref.load %values[%i] : memref<?xi64>
    %next = arith.addi %sum, %x : i64
    memref.store %next, %values[%i] : memref<?xi64>
    scf.yield %next : i64
  }
  return %total : i64
}

func.func @main() {
  %values = memref.get_global @values : memref<12xi64>
  %dynamic = memref.cast %values : memref<12xi64> to memref<?xi64>
  %n = arith.constant 9 : index
  %total = call @scan(%dynamic, %n) : (memref<?xi64>, index) -> i64
  vector.print %total : i64
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c12 = arith.constant 12 : index
  scf.for %i = %c0 to %c12 step %c1 {
    %element = memref.load %values[%i] : memref<12xi64>
    vector.print %element : i64
  }
  return
}

// Fills a table of squares in parallel, then negates part of it.
memref.global "private" @table : memref<14xi64> = dense<[73, 50, 66, 97, 99, 42, -23, -3, 15, -8, 28, -34, 96, 58]>

func.func @fill(%table: memref<14xi64>, %offset: index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  scf.parallel (%i) = (%c2) to (%c9) step (%c1) {
    %x = arith.index_cast %i : index to i64
    %square = arith.muli %x, %x : i64
    %slot = arith.addi %i, %offset : index
    memref.store %square, %table[%slot] : memref<14xi64>
    scf.reduce
  }
  %zero = arith.constant 0 : i64
  scf.forall (%i) in (6) {
    %x = memref.load %table[%i] : memref<14xi64>
    %negated = arith.subi %zero, %x : i64
    memref.store %negated, %table[%i] : memref<14xi64>
  }
  return
}

func.func @main() {
  %table = memref.get_global @table : memref<14xi64>
  %offset = arith.constant 3 : index
  call @fill(%table, %offset) : (memref<14xi64>, index) -> ()
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c14 = arith.constant 14 : index
  scf.for %i = %c0 to %c14 step %c1 {
    %element = memref.load %table[%i] : memref<14xi64>
    vector.print %element : i64
  }
  return
}

// Counts values by their remainder.
memref.global "private" @samples : memref<14xi32> = dense<[52, 12, -22, 90, 92, -25, 87, 76, 44, 88, -26, 30, 20, 64]>
memref.global "private" @bins : memref<6xi32> = dense<[58, 79, 48, 33, 9, 19]>

func.func @count(%samples: memref<14xi32>, %bins: memref<6xi32>, %n: index, %width: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  scf.for %i = %c0 to %n step %c1 {
    %x = memref.load %samples[%i] : memref<14xi32>
    %remainder = arith.remui %x, %width : i32
    %bin = arith.index_cast %remainder : i32 to index
    %count = memref.load %bins[%bin] : memref<6xi32>
    %next = arith.addi %count, %one : i32
    memref.store %next, %bins[%bin] : memref<6xi32>
  }
  return
}

func.func @main() {
  %samples = memref.get_global @samples : memref<14xi32>
  %bins = memref.get_global @bins : memref<6xi32>
  %n = arith.constant 12 : index
  %width = arith.constant 5 : i32
  call @count(%samples, %bins, %n, %width) : (memref<14xi32>, memref<6xi32>, index, i32) -> ()
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c6 = arith.constant 6 : index
  scf.for %i = %c0 to %c6 step %c1 {
    %element = memref.load %bins[%i] : memref<6xi32>
    vector.print %element : i32
  }
  return
}

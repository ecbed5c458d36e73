// Clamps a buffer four elements at a time, with a masked last store.
memref.global "private" @in : memref<14xi32> = dense<[-28, 48, -8, 29, 11, -40, -12, 51, 27, 94, 50, 24, 47, 36]>
memref.global "private" @out : memref<14xi32> = dense<[93, -6, 5, 49, 47, 44, -31, 13, 42, 92, 22, 58, -13, 62]>

func.func @clamp(%in: memref<14xi32>, %out: memref<14xi32>, %n: index, %limit: i32) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %padding = arith.constant 0 : i32
  %limits = vector.broadcast %limit : i32 to vector<4xi32>
  scf.for %i = %c0 to %n step %c4 {
    %left = arith.subi %n, %i : index
    %mask = vector.create_mask %left : vector<4xi1>
    %x = vector.transfer_read %in[%i], %padding : memref<14xi32>, vector<4xi32>
    %clamped = arith.minsi %x, %limits : vector<4xi32>
    vector.maskedstore %out[%i], %mask, %clamped : memref<14xi32>, vector<4xi1>, vector<4xi32>
  }
  return
}

func.func @main() {
  %in = memref.get_global @in : memref<14xi32>
  %out = memref.get_global @out : memref<14xi32>
  %n = arith.constant 10 : index
  %limit = arith.constant 25 : i32
  call @clamp(%in, %out, %n, %limit) : (memref<14xi32>, memref<14xi32>, index, i32) -> ()
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c14 = arith.constant 14 : index
  scf.for %i = %c0 to %c14 step %c1 {
    %element = memref.load %out[%i] : memref<14xi32>
    vector.print %element : i32
  }
  return
}

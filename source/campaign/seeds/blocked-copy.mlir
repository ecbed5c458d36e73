// Unflattens a buffer in blocks, with affine index arithmetic.
memref.global "private" @flat : memref<16xi32> = dense<[-19, -37, 28, 3, 62, 49, 8, 58, 12, 76, 82, -18, 99, 17, 85, 15]>
memref.global "private" @table : memref<5x5xi32> = dense<[
  [75, -34, 90, 14, 11],
  [37, -5, 53, -35, 58],
  [-18, 32, 21, 42, 7],
  [54, -19, 24, 47, 74],
  [93, 70, 36, 17, 60]]>

func.func @unflatten(%flat: memref<16xi32>, %table: memref<5x5xi32>, %n: index) -> index {
  affine.parallel (%block) = (0) to (3) {
    affine.for %k = 0 to 4 {
      %i = affine.apply affine_map<(block, k) -> (block * 4 + k)>(%block, %k)
      %x = affine.load %flat[%i] : memref<16xi32>
      affine.store %x, %table[%i floordiv 3, %i mod 3] : memref<5x5xi32>
    }
  }
  %row, %column = affine.delinearize_index %n into (4, 3) : index, index
  %swapped = affine.linearize_index [%column, %row] by (3, 4) : index
  %blocks = affine.min affine_map<()[n] -> (n ceildiv 4, 5)>()[%swapped]
  return %blocks : index
}

func.func @main() {
  %flat = memref.get_global @flat : memref<16xi32>
  %table = memref.get_global @table : memref<5x5xi32>
  %n = arith.constant 10 : index
  %blocks = call @unflatten(%flat, %table, %n) : (memref<16xi32>, memref<5x5xi32>, index) -> index
  vector.print %blocks : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  scf.for %i = %c0 to %c5 step %c1 {
    scf.for %j = %c0 to %c5 step %c1 {
      %element = memref.load %table[%i, %j] : memref<5x5xi32>
      vector.print %element : i32
    }
  }
  return
}

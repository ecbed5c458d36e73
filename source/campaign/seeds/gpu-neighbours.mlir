// Each thread adds its neighbour's element, through workgroup memory.
func.func @add_neighbours(%data: memref<8xi32>, %bias: i32) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1)
             workgroup(%tile : memref<4xi32, #gpu.address_space<workgroup>>) {
    %start = arith.muli %bx, %sx : index
    %i = arith.addi %start, %tx : index
    %own = memref.load %data[%i] : memref<8xi32>
    memref.store %own, %tile[%tx] : memref<4xi32, #gpu.address_space<workgroup>>
    gpu.barrier
    %partner = arith.xori %tx, %c1 : index
    %other = memref.load %tile[%partner] : memref<4xi32, #gpu.address_space<workgroup>>
    %scaled = arith.muli %other, %bias : i32
    %sum = arith.addi %own, %scaled : i32
    gpu.barrier
    memref.store %sum, %data[%i] : memref<8xi32>
    gpu.terminator
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %bias = arith.constant 3 : i32
  %data = memref.alloc() : memref<8xi32>
  scf.for %i = %c0 to %c8 step %c1 {
    %number = arith.index_cast %i : index to i32
    %square = arith.muli %number, %number : i32
    memref.store %square, %data[%i] : memref<8xi32>
  }
  call @add_neighbours(%data, %bias) : (memref<8xi32>, i32) -> ()
  %count = arith.constant 8 : index
  scf.for %i = %c0 to %count step %c1 {
    %element = memref.load %data[%i] : memref<8xi32>
    vector.print %element : i32
  }
  return
}

// A product with a transposed matrix, then a square, as generics on buffers.
memref.global "private" @matrix : memref<4x4xi16> = dense<[[26, -28, 29, 15], [-32, 74, -33, 19], [5, -35, 10, -5], [91, 66, -34, 69]]>
memref.global "private" @x : memref<4xi16> = dense<[22, 38, 98, -21]>
memref.global "private" @y : memref<4xi16> = dense<[80, 78, 85, 18]>
memref.global "private" @squares : memref<4xi16> = dense<[86, 75, -32, -28]>
#each = affine_map<(i) -> (i)>

func.func @project(%matrix: memref<4x4xi16>, %x: memref<4xi16>, %y: memref<4xi16>, %squares: memref<4xi16>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%matrix, %x : memref<4x4xi16>, memref<4xi16>) outs(%y : memref<4xi16>) {
  ^bb0(%a: i16, %b: i16, %sum: i16):
    %product = arith.muli %a, %b : i16
    %next = arith.addi %sum, %product : i16
    linalg.yield %next : i16
  }
  linalg.generic {indexing_maps = [#each, #each, #each], iterator_types = ["parallel"]}
      ins(%y, %y : memref<4xi16>, memref<4xi16>) outs(%squares : memref<4xi16>) {
  ^bb0(%a: i16, %b: i16, %unused: i16):
    %square = arith.muli %a, %b : i16
    linalg.yield %square : i16
  }
  return
}

func.func @main() {
  %matrix = memref.get_global @matrix : memref<4x4xi16>
  %x = memref.get_global @x : memref<4xi16>
  %y = memref.get_global @y : memref<4xi16>
  %squares = memref.get_global @squares : memref<4xi16>
  call @project(%matrix, %x, %y, %squares) : (memref<4x4xi16>, memref<4xi16>, memref<4xi16>, memref<4xi16>) -> ()
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c1 {
    %element = memref.load %y[%i] : memref<4xi16>
    vector.print %element : i16
  }
  scf.for %i = %c0 to %c4 step %c1 {
    %element = memref.load %squares[%i] : memref<4xi16>
    vector.print %element : i16
  }
  return
}

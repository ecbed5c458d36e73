func.func @sum_rows(%a: memref<3x3xi32>, %b: memref<3xi32>, %i: index) -> i32 {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<3x3xi32>) outs(%b : memref<3xi32>) {
  ^bb0(%x: i32, %y: i32):
    %sum = arith.addi %x, %y : i32
    linalg.yield %sum : i32
  }
  %first = memref.load %b[%i] : memref<3xi32>
  %twice = arith.addi %first, %first : i32
  memref.store %twice, %a[%i, %i] : memref<3x3xi32>
  return %twice : i32
}

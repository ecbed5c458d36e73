// Affine symbols, a parallel loop, a payload, and poison that is never seen.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %most = arith.constant 127 : i8
  %poison = arith.addi %most, %most overflow<nsw> : i8
  %unused = arith.subi %poison, %most : i8
  %n = arith.addi %c4, %c1 : index
  %a = memref.alloc(%n) : memref<?xi32>
  %b = memref.alloca() : memref<4xi32>
  affine.for %i = 0 to %n {
    %size = memref.dim %a, %c0 : memref<?xi32>
    %j = affine.apply affine_map<(d)[s] -> (s - d - 1)>(%i)[%size]
    %v = arith.index_cast %i : index to i32
    affine.store %v, %a[%j] : memref<?xi32>
  }
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    %k = arith.addi %i, %c1 : index
    %v = memref.load %a[%k] : memref<?xi32>
    memref.store %v, %b[%i] : memref<4xi32>
  }
  linalg.generic {indexing_maps = [affine_map<(d) -> (d)>], iterator_types = ["parallel"]}
      outs(%b : memref<4xi32>) {
  ^bb0(%old: i32):
    %i = linalg.index 0 : index
    %w = arith.index_cast %i : index to i32
    %new = arith.muli %old, %w : i32
    linalg.yield %new : i32
  }
  %lanes = vector.load %b[%c0] : memref<4xi32>, vector<4xi32>
  %squares = arith.muli %lanes, %lanes : vector<4xi32>
  vector.print %squares : vector<4xi32>
  vector.print punctuation <newline>
  %last = arith.addi %c4, %c4 : index
  memref.dealloc %a : memref<?xi32>
  return
}

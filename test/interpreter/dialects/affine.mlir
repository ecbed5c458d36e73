// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

memref.global "private" @grid : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>

func.func @show(%i: index) {
  %signed = arith.index_cast %i : index to i64
  vector.print %signed : i64
  return
}

func.func @main() {
  %m7 = arith.constant -7 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %rounded = affine.apply affine_map<(d) -> (d floordiv 2 * 100 + d ceildiv 2 * 10 + d mod 2)>(%m7)
  call @show(%rounded) : (index) -> ()
  // CHECK: -429
  %overflowed = affine.apply affine_map<(d) -> (d * 4611686018427387904)>(%c2)
  call @show(%overflowed) : (index) -> ()
  // CHECK-NEXT: poison
  %min = affine.min affine_map<(d)[s] -> (d, s, 0)>(%c2)[%m7]
  call @show(%min) : (index) -> ()
  // CHECK-NEXT: -7
  %max = affine.max affine_map<(d)[s] -> (d, s, 0)>(%c2)[%m7]
  call @show(%max) : (index) -> ()
  // CHECK-NEXT: 2

  %sum = affine.for %i = max affine_map<()[s] -> (s, -1)>()[%m7] to min affine_map<()[s] -> (s, 9)>()[%c5] step 2
      iter_args(%s = %c5) -> index {
    %next = affine.if affine_set<(d) : (d - 1 >= 0, d mod 3 == 0)>(%i) -> index {
      affine.yield %s : index
    } else {
      %added = arith.subi %s, %c2 : index
      affine.yield %added : index
    }
    affine.yield %next : index
  }
  call @show(%sum) : (index) -> ()
  // CHECK-NEXT: 1

  %parts:3 = affine.delinearize_index %m7 into (%c2, 3) : index, index, index
  call @show(%parts#0) : (index) -> ()
  // CHECK-NEXT: -2
  %whole = affine.linearize_index disjoint [%parts#0, %parts#1, %parts#2] by (%c2, 3) : index
  call @show(%whole) : (index) -> ()
  // CHECK-NEXT: -7
  %overlapping = affine.linearize_index disjoint [%c2, %c5] by (3) : index
  call @show(%overlapping) : (index) -> ()
  // CHECK-NEXT: poison

  %grid = memref.get_global @grid : memref<2x3xi32>
  affine.prefetch %grid[9, 9], read, locality<0>, data : memref<2x3xi32>
  %reduced:2 = affine.parallel (%i, %j) = (0, 1) to (2, 3) reduce ("muli", "ori") -> (i32, i32) {
    %v = affine.load %grid[%i, %j] : memref<2x3xi32>
    affine.yield %v, %v : i32, i32
  }
  vector.print %reduced#0 : i32 punctuation <comma>
  vector.print %reduced#1 : i32
  // CHECK-NEXT: 180, 7
  %identity = affine.parallel (%i) = (0) to (0) reduce ("maximumf") -> f32 {
    %one = arith.constant 1.0 : f32
    affine.yield %one : f32
  }
  vector.print %identity : f32
  // CHECK-NEXT: -inf

  %pair = affine.vector_load %grid[0, 1] : memref<2x3xi32>, vector<2xi32>
  affine.vector_store %pair, %grid[1, 0] : memref<2x3xi32>, vector<2xi32>
  affine.store %reduced#0, %grid[0, %c2 - 2] : memref<2x3xi32>
  %all = affine.vector_load %grid[0, 0] : memref<2x3xi32>, vector<2x3xi32>
  vector.print %all : vector<2x3xi32>
  // CHECK-NEXT: ( ( 180, 2, 3 ), ( 2, 3, 6 ) )

  %fast = memref.alloc() : memref<4xi32, 1>
  %tag = memref.alloc() : memref<1xi32>
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  affine.dma_start %grid[0, 1], %fast[0], %tag[0], %c4, %c3, %c2 : memref<2x3xi32>, memref<4xi32, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %c4 : memref<1xi32>
  %gathered = affine.vector_load %fast[0] : memref<4xi32, 1>, vector<4xi32>
  vector.print %gathered : vector<4xi32>
  // CHECK-NEXT: ( 2, 3, 3, 6 )
  return
}

// RUN: mlir-morph run %s | FileCheck %s

memref.global "private" constant @grid : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global "private" @unset : memref<i32> = uninitialized
memref.global "private" constant @shape : memref<2xindex> = dense<[3, 2]>

func.func private @printMemrefI32(memref<*xi32>)

func.func @views() {
  %c1 = arith.constant 1 : index
  %grid = memref.get_global @grid : memref<2x3xi32>
  %column = memref.subview %grid[0, %c1] [2, 1] [1, 1] : memref<2x3xi32> to memref<2xi32, strided<[3], offset: ?>>
  %0 = memref.cast %column : memref<2xi32, strided<[3], offset: ?>> to memref<*xi32>
  call @printMemrefI32(%0) : (memref<*xi32>) -> ()
  // CHECK: rank = 1 offset = 1 sizes = [2] strides = [3] data =
  // CHECK-NEXT: [2, 5]

  %base, %offset, %size, %stride = memref.extract_strided_metadata %column
      : memref<2xi32, strided<[3], offset: ?>> -> memref<i32>, index, index, index
  %again = memref.reinterpret_cast %base to offset: [%size], sizes: [2], strides: [%stride]
      : memref<i32> to memref<2xi32, strided<[?], offset: ?>>
  %1 = memref.cast %again : memref<2xi32, strided<[?], offset: ?>> to memref<*xi32>
  call @printMemrefI32(%1) : (memref<*xi32>) -> ()
  // CHECK: [3, 6]

  %units = memref.reinterpret_cast %grid to offset: [0], sizes: [1, 3, 1], strides: [3, 1, 1]
      : memref<2x3xi32> to memref<1x3x1xi32>
  %reduced = memref.subview %units[0, 0, 0] [1, 3, 1] [%c1, %c1, %c1]
      : memref<1x3x1xi32> to memref<1x3xi32, strided<[?, ?]>>
  %middle = affine.load %reduced[0, 1] : memref<1x3xi32, strided<[?, ?]>>
  vector.print %middle : i32
  // CHECK-NEXT: {{^}}2{{$}}

  %transposed = memref.transpose %grid (i, j) -> (j, i) : memref<2x3xi32> to memref<3x2xi32, strided<[1, 3]>>
  %copy = memref.alloc() : memref<3x2xi32>
  memref.copy %transposed, %copy : memref<3x2xi32, strided<[1, 3]>> to memref<3x2xi32>
  %flat = memref.collapse_shape %copy [[0, 1]] : memref<3x2xi32> into memref<6xi32>
  %longer = memref.realloc %flat : memref<6xi32> to memref<8xi32>
  %rows = memref.expand_shape %longer [[0, 1]] output_shape [2, 4] : memref<8xi32> into memref<2x4xi32>
  %2 = memref.cast %rows : memref<2x4xi32> to memref<*xi32>
  call @printMemrefI32(%2) : (memref<*xi32>) -> ()
  // CHECK: {{\[}}[1, 4, 2, 5],
  // CHECK-NEXT: [3, 6, poison, poison]]
  memref.dealloc %longer : memref<8xi32>

  %shape = memref.get_global @shape : memref<2xindex>
  %reshaped = memref.reshape %grid(%shape) : (memref<2x3xi32>, memref<2xindex>) -> memref<?x?xi32>
  %moved = memref.memory_space_cast %reshaped : memref<?x?xi32> to memref<?x?xi32, 1>
  %element = memref.load %moved[%c1, %c1] : memref<?x?xi32, 1>
  %dim = memref.dim %moved, %c1 : memref<?x?xi32, 1>
  %rank = memref.rank %0 : memref<*xi32>
  vector.print %element : i32 punctuation <comma>
  vector.print %dim : index punctuation <comma>
  vector.print %rank : index
  // CHECK-NEXT: 4, 2, 1

  %p = memref.extract_aligned_pointer_as_index %grid : memref<2x3xi32> -> index
  %q = memref.extract_aligned_pointer_as_index %base : memref<i32> -> index
  %r = memref.extract_aligned_pointer_as_index %shape : memref<2xindex> -> index
  %same = arith.cmpi eq, %p, %q : index
  %other = arith.cmpi eq, %p, %r : index
  vector.print %same : i1 punctuation <comma>
  vector.print %other : i1
  // CHECK-NEXT: 1, 0
  return
}

func.func @bytes() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %buffer = memref.alloc() {alignment = 64} : memref<12xi8>
  %aligned = memref.assume_alignment %buffer, 64 : memref<12xi8>
  %words = memref.view %aligned[%c4][] : memref<12xi8> to memref<2xi32>
  %word = arith.constant 0x01020304 : i32
  memref.store %word, %words[%c0] : memref<2xi32>
  memref.prefetch %buffer[%c5], read, locality<3>, data : memref<12xi8>
  %byte = memref.load %buffer[%c5] : memref<12xi8>
  vector.print %byte : i8
  // CHECK-NEXT: 3

  // One byte that was never written makes the whole word poison.
  %straddling = memref.view %buffer[%c5][] : memref<12xi8> to memref<i32>
  %partial = memref.load %straddling[] : memref<i32>
  vector.print %partial : i32
  // CHECK-NEXT: poison
  return
}

func.func @atomics() {
  %cell = memref.get_global @unset : memref<i32>
  %two = arith.constant 2 : i32
  %first = memref.atomic_rmw assign %two, %cell[] : (i32, memref<i32>) -> i32
  affine.parallel (%i) = (0) to (3) {
    %old = memref.atomic_rmw addi %two, %cell[] : (i32, memref<i32>) -> i32
  }
  %second = memref.generic_atomic_rmw %cell[] : memref<i32> {
  ^bb0(%old: i32):
    %new = arith.muli %old, %old : i32
    memref.atomic_yield %new : i32
  }
  %third = memref.load %cell[] : memref<i32>
  vector.print %first : i32 punctuation <comma>
  vector.print %second : i32 punctuation <comma>
  vector.print %third : i32
  // CHECK-NEXT: poison, 8, 64
  return
}

func.func @elements_and_layouts() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %vectors = memref.alloca() : memref<vector<3xi7>>
  %holder = memref.alloca() : memref<memref<vector<3xi7>>>
  %separate:2 = memref.distinct_objects %vectors, %holder : memref<vector<3xi7>>, memref<memref<vector<3xi7>>>
  memref.store %separate#0, %separate#1[] : memref<memref<vector<3xi7>>>
  %held = memref.load %holder[] : memref<memref<vector<3xi7>>>
  %v = arith.constant dense<[1, -2, 3]> : vector<3xi7>
  memref.store %v, %held[] : memref<vector<3xi7>>
  %w = memref.load %vectors[] : memref<vector<3xi7>>
  vector.print %w : vector<3xi7>
  // CHECK-NEXT: ( 1, -2, 3 )

  %tiled = memref.alloc() : memref<4xindex, affine_map<(d) -> (d floordiv 2, d mod 2)>>
  memref.store %c1, %tiled[%c2] : memref<4xindex, affine_map<(d) -> (d floordiv 2, d mod 2)>>
  %t = memref.load %tiled[%c2] : memref<4xindex, affine_map<(d) -> (d floordiv 2, d mod 2)>>
  vector.print %t : index
  // CHECK-NEXT: 1

  %grid = memref.get_global @grid : memref<2x3xi32>
  %shifted = memref.alloc()[%c1] : memref<2xi32, strided<[1], offset: ?>>
  %tag = memref.alloc() : memref<1xi32>
  memref.dma_start %grid[%c1, %c0], %shifted[%c0], %c2, %tag[%c0]
      : memref<2x3xi32>, memref<2xi32, strided<[1], offset: ?>>, memref<1xi32>
  memref.dma_wait %tag[%c0], %c2 : memref<1xi32>
  %unranked = memref.cast %shifted : memref<2xi32, strided<[1], offset: ?>> to memref<*xi32>
  call @printMemrefI32(%unranked) : (memref<*xi32>) -> ()
  // CHECK-NEXT: offset = 1 sizes = [2] strides = [1]
  // CHECK-NEXT: [4, 5]
  return
}

func.func @main() {
  call @views() : () -> ()
  call @bytes() : () -> ()
  call @atomics() : () -> ()
  call @elements_and_layouts() : () -> ()
  return
}

// Each function runs its op twice: a near miss, which prints, then undefined
// behaviour.

// RUN: %exits 123 mlir-morph run %s --entry=loop_sizes 2>&1 | FileCheck %s --check-prefix=LOOP-SIZES
// LOOP-SIZES: near miss
// LOOP-SIZES-NEXT: undefined behaviour: shape mismatch
func.func @loop_sizes() {
  %good = arith.constant 3 : index
  %bad = arith.constant 4 : index
  call @try_loop_sizes(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_loop_sizes(%bad) : (index) -> ()
  return
}
func.func @try_loop_sizes(%x: index) {
  %i1 = arith.constant 1 : i32
  %v = arith.constant dense<1> : tensor<3xi32>
  %d = tensor.splat %i1[%x] : tensor<?xi32>
  %r = linalg.copy ins(%d : tensor<?xi32>) outs(%v : tensor<3xi32>) -> tensor<3xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=window 2>&1 | FileCheck %s --check-prefix=WINDOW
// WINDOW: near miss
// WINDOW-NEXT: undefined behaviour: out-of-bounds access
func.func @window() {
  %good = arith.constant 5 : index
  %bad = arith.constant 4 : index
  call @try_window(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_window(%bad) : (index) -> ()
  return
}
func.func @try_window(%x: index) {
  %i1 = arith.constant 1 : i32
  %v = arith.constant dense<1> : tensor<3xi32>
  %d = tensor.splat %i1[%x] : tensor<?xi32>
  %r = linalg.conv_1d ins(%d, %v : tensor<?xi32>, tensor<3xi32>) outs(%v : tensor<3xi32>) -> tensor<3xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=payload 2>&1 | FileCheck %s --check-prefix=PAYLOAD
// PAYLOAD: near miss
// PAYLOAD-NEXT: undefined behaviour: division by zero
func.func @payload() {
  %good = arith.constant 1 : i32
  %bad = arith.constant 0 : i32
  call @try_payload(%good) : (i32) -> ()
  vector.print str "near miss\n"
  call @try_payload(%bad) : (i32) -> ()
  return
}
func.func @try_payload(%x: i32) {
  %v = arith.constant dense<1> : tensor<3xi32>
  %d = tensor.splat %x : tensor<3xi32>
  %r = linalg.div ins(%v, %d : tensor<3xi32>, tensor<3xi32>) outs(%v : tensor<3xi32>) -> tensor<3xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=partial_tile 2>&1 | FileCheck %s --check-prefix=PARTIAL-TILE
// PARTIAL-TILE: near miss
// PARTIAL-TILE-NEXT: undefined behaviour: shape mismatch
func.func @partial_tile() {
  %good = arith.constant 4 : index
  %bad = arith.constant 3 : index
  call @try_partial_tile(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_partial_tile(%bad) : (index) -> ()
  return
}
func.func @try_partial_tile(%x: index) {
  %c2 = arith.constant 2 : index
  %i1 = arith.constant 1 : i32
  %d = tensor.splat %i1[%x] : tensor<?xi32>
  %tiles = tensor.empty(%c2) : tensor<?x2xi32>
  %r = linalg.pack %d inner_dims_pos = [0] inner_tiles = [2] into %tiles : tensor<?xi32> -> tensor<?x2xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=extra_padding 2>&1 | FileCheck %s --check-prefix=EXTRA-PADDING
// EXTRA-PADDING: near miss
// EXTRA-PADDING-NEXT: undefined behaviour: shape mismatch
func.func @extra_padding() {
  %good = arith.constant 3 : index
  %bad = arith.constant 2 : index
  call @try_extra_padding(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_extra_padding(%bad) : (index) -> ()
  return
}
func.func @try_extra_padding(%x: index) {
  %c2 = arith.constant 2 : index
  %i0 = arith.constant 0 : i32
  %i1 = arith.constant 1 : i32
  %d = tensor.splat %i1[%x] : tensor<?xi32>
  %tiles = tensor.empty(%c2) : tensor<?x2xi32>
  %r = linalg.pack %d padding_value(%i0 : i32) inner_dims_pos = [0] inner_tiles = [2] into %tiles : tensor<?xi32> -> tensor<?x2xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=tile_size 2>&1 | FileCheck %s --check-prefix=TILE-SIZE
// TILE-SIZE: near miss
// TILE-SIZE-NEXT: undefined behaviour: invalid operand
func.func @tile_size() {
  %good = arith.constant 1 : index
  %bad = arith.constant 0 : index
  call @try_tile_size(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_tile_size(%bad) : (index) -> ()
  return
}
func.func @try_tile_size(%x: index) {
  %c3 = arith.constant 3 : index
  %v = arith.constant dense<1> : tensor<3xi32>
  %tiles = tensor.empty(%c3, %x) : tensor<?x?xi32>
  %r = linalg.pack %v inner_dims_pos = [0] inner_tiles = [%x] into %tiles : tensor<3xi32> -> tensor<?x?xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=unpack 2>&1 | FileCheck %s --check-prefix=UNPACK
// UNPACK: near miss
// UNPACK-NEXT: undefined behaviour: shape mismatch
func.func @unpack() {
  %good = arith.constant 4 : index
  %bad = arith.constant 5 : index
  call @try_unpack(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_unpack(%bad) : (index) -> ()
  return
}
func.func @try_unpack(%x: index) {
  %c2 = arith.constant 2 : index
  %i1 = arith.constant 1 : i32
  %d = tensor.splat %i1[%x] : tensor<?xi32>
  %tiles = tensor.empty(%c2) : tensor<?x2xi32>
  %r = linalg.unpack %tiles inner_dims_pos = [0] inner_tiles = [2] into %d : tensor<?x2xi32> -> tensor<?xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=softmax 2>&1 | FileCheck %s --check-prefix=SOFTMAX
// SOFTMAX: near miss
// SOFTMAX-NEXT: undefined behaviour: shape mismatch
func.func @softmax() {
  %good = arith.constant 2 : index
  %bad = arith.constant 3 : index
  call @try_softmax(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_softmax(%bad) : (index) -> ()
  return
}
func.func @try_softmax(%x: index) {
  %in = arith.constant dense<1.0> : tensor<2xf32>
  %out = tensor.empty(%x) : tensor<?xf32>
  %r = linalg.softmax dimension(0) ins(%in : tensor<2xf32>) outs(%out : tensor<?xf32>) -> tensor<?xf32>
  return
}

// Sizes that the program chooses end at a limit, not in a crash or a hang.
// CHECK: {{100000 steps|bytes of memory}}

// RUN: %exits 124 mlir-morph run %s --entry=empty --max-steps=100000 2>&1 | FileCheck %s
func.func @empty() {
  %huge = arith.constant 0x7fffffffffffffff : index
  %r = tensor.empty(%huge, %huge) : tensor<?x?xi32>
  return
}

// RUN: %exits 124 mlir-morph run %s --entry=pad --max-steps=100000 2>&1 | FileCheck %s
func.func @pad() {
  %i0 = arith.constant 0 : i32
  %huge = arith.constant 0x7fffffffffffffff : index
  %v = arith.constant dense<1> : tensor<3xi32>
  %r = tensor.pad %v low[%huge] high[%huge] {
  ^bb0(%i: index):
    tensor.yield %i0 : i32
  } : tensor<3xi32> to tensor<?xi32>
  return
}

// RUN: %exits 124 mlir-morph run %s --entry=broadcast --max-steps=100000 2>&1 | FileCheck %s
func.func @broadcast() {
  %i1 = arith.constant 1 : i32
  %r = vector.broadcast %i1 : i32 to vector<2000000000x2000000000xi32>
  return
}

// RUN: %exits 124 mlir-morph run %s --entry=loops --max-steps=100000 2>&1 | FileCheck %s
func.func @loops() {
  %c0 = arith.constant 0 : index
  %i1 = arith.constant 1 : i32
  %huge = arith.constant 0x7fffffffffffffff : index
  %b = memref.alloc() : memref<3xi32>
  %view = memref.reinterpret_cast %b to offset: [0], sizes: [%huge], strides: [%c0] : memref<3xi32> to memref<?xi32, strided<[?]>>
  linalg.fill ins(%i1 : i32) outs(%view : memref<?xi32, strided<[?]>>)
  return
}

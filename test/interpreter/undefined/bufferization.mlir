// Each function runs its op twice: a near miss, which prints, then undefined
// behaviour.

// RUN: %exits 123 mlir-morph run %s --entry=materialize 2>&1 | FileCheck %s --check-prefix=MATERIALIZE
// MATERIALIZE: near miss
// MATERIALIZE-NEXT: undefined behaviour: shape mismatch
func.func @materialize() {
  %good = arith.constant 3 : index
  %bad = arith.constant 2 : index
  call @try_materialize(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_materialize(%bad) : (index) -> ()
  return
}
func.func @try_materialize(%x: index) {
  %i1 = arith.constant 1 : i32
  %d = tensor.splat %i1[%x] : tensor<?xi32>
  %b = memref.alloc() : memref<3xi32>
  bufferization.materialize_in_destination %d in writable %b : (tensor<?xi32>, memref<3xi32>) -> ()
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=freed 2>&1 | FileCheck %s --check-prefix=FREED
// FREED: near miss
// FREED-NEXT: undefined behaviour: use after free
func.func @freed() {
  %good = arith.constant 0 : i1
  %bad = arith.constant 1 : i1
  call @try_freed(%good) : (i1) -> ()
  vector.print str "near miss\n"
  call @try_freed(%bad) : (i1) -> ()
  return
}
func.func @try_freed(%x: i1) {
  %b = memref.alloc() : memref<3xi32>
  bufferization.dealloc (%b : memref<3xi32>) if (%x)
  %t = bufferization.to_tensor %b : memref<3xi32> to tensor<3xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=stack 2>&1 | FileCheck %s --check-prefix=STACK
// STACK: near miss
// STACK-NEXT: undefined behaviour: invalid free
func.func @stack() {
  %good = arith.constant 0 : i1
  %bad = arith.constant 1 : i1
  call @try_stack(%good) : (i1) -> ()
  vector.print str "near miss\n"
  call @try_stack(%bad) : (i1) -> ()
  return
}
func.func @try_stack(%x: i1) {
  %b = memref.alloca() : memref<3xi32>
  bufferization.dealloc (%b : memref<3xi32>) if (%x)
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=read_only 2>&1 | FileCheck %s --check-prefix=READ-ONLY
// READ-ONLY: near miss
// READ-ONLY-NEXT: undefined behaviour: write to
func.func @read_only() {
  %good = arith.constant 0 : i1
  %bad = arith.constant 1 : i1
  call @try_read_only(%good) : (i1) -> ()
  vector.print str "near miss\n"
  call @try_read_only(%bad) : (i1) -> ()
  return
}
func.func @try_read_only(%x: i1) {
  %c0 = arith.constant 0 : index
  %i1 = arith.constant 1 : i32
  %v = arith.constant dense<1> : tensor<3xi32>
  %a = bufferization.to_buffer %v read_only : tensor<3xi32> to memref<3xi32>
  %b = bufferization.to_buffer %v : tensor<3xi32> to memref<3xi32>
  %chosen = arith.select %x, %a, %b : memref<3xi32>
  memref.store %i1, %chosen[%c0] : memref<3xi32>
  return
}

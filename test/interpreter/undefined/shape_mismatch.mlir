// RUN: mlir-morph run %s --entry=cast_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=cast 2>&1 | FileCheck %s --check-prefix=CAST
// RUN: mlir-morph run %s --entry=offset_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=offset 2>&1 | FileCheck %s --check-prefix=OFFSET
// RUN: mlir-morph run %s --entry=copy_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=copy 2>&1 | FileCheck %s --check-prefix=COPY
// RUN: mlir-morph run %s --entry=expand_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=expand 2>&1 | FileCheck %s --check-prefix=EXPAND

func.func @try_cast(%n: index) {
  %m = memref.alloc(%n) : memref<?xi8>
  // CAST: shape_mismatch.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: shape mismatch
  %c = memref.cast %m : memref<?xi8> to memref<2xi8>
  return
}
func.func @cast() {
  %n = arith.constant 3 : index
  call @try_cast(%n) : (index) -> ()
  return
}
func.func @cast_near_miss() {
  %n = arith.constant 2 : index
  call @try_cast(%n) : (index) -> ()
  return
}

func.func @try_offset(%n: index) {
  %m = memref.alloc() : memref<4xi8>
  %s = memref.subview %m[%n] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1], offset: ?>>
  // OFFSET: shape_mismatch.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: shape mismatch
  %c = memref.cast %s : memref<2xi8, strided<[1], offset: ?>> to memref<2xi8>
  return
}
func.func @offset() {
  %n = arith.constant 1 : index
  call @try_offset(%n) : (index) -> ()
  return
}
func.func @offset_near_miss() {
  %n = arith.constant 0 : index
  call @try_offset(%n) : (index) -> ()
  return
}

func.func @try_copy(%n: index) {
  %a = memref.alloc(%n) : memref<?xi8>
  %b = memref.alloc() : memref<2xi8>
  // COPY: shape_mismatch.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: shape mismatch: [1] is copied to [2]
  memref.copy %a, %b : memref<?xi8> to memref<2xi8>
  return
}
func.func @copy() {
  %n = arith.constant 1 : index
  call @try_copy(%n) : (index) -> ()
  return
}
func.func @copy_near_miss() {
  %n = arith.constant 2 : index
  call @try_copy(%n) : (index) -> ()
  return
}

func.func @try_expand(%n: index) {
  %m = memref.alloc(%n) : memref<?xi8>
  %two = arith.constant 2 : index
  // EXPAND: shape_mismatch.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: shape mismatch
  %e = memref.expand_shape %m [[0, 1]] output_shape [%two, 2] : memref<?xi8> into memref<?x2xi8>
  return
}
func.func @expand() {
  %n = arith.constant 5 : index
  call @try_expand(%n) : (index) -> ()
  return
}
func.func @expand_near_miss() {
  %n = arith.constant 4 : index
  call @try_expand(%n) : (index) -> ()
  return
}

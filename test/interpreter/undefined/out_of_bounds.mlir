// RUN: mlir-morph run %s --entry=index_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=index 2>&1 | FileCheck %s --check-prefix=INDEX
// RUN: mlir-morph run %s --entry=negative_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=negative 2>&1 | FileCheck %s --check-prefix=NEGATIVE
// RUN: mlir-morph run %s --entry=object_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=object 2>&1 | FileCheck %s --check-prefix=OBJECT
// RUN: mlir-morph run %s --entry=slice_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=slice 2>&1 | FileCheck %s --check-prefix=SLICE
// RUN: mlir-morph run %s --entry=dimension_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=dimension 2>&1 | FileCheck %s --check-prefix=DIMENSION
// RUN: mlir-morph run %s --entry=vector_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=vector 2>&1 | FileCheck %s --check-prefix=VECTOR

func.func @try_index(%i: index) {
  %m = memref.alloca() : memref<2x3xi32>
  %zero = arith.constant 0 : index
  // INDEX: out_of_bounds.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: out-of-bounds access: index [0, 3] in shape [2, 3]
  %v = memref.load %m[%zero, %i] : memref<2x3xi32>
  return
}
func.func @index() {
  %i = arith.constant 3 : index
  call @try_index(%i) : (index) -> ()
  return
}
func.func @index_near_miss() {
  %i = arith.constant 2 : index
  call @try_index(%i) : (index) -> ()
  return
}

func.func @try_negative(%i: index) {
  %m = memref.alloca() : memref<2xindex>
  // NEGATIVE: out_of_bounds.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: out-of-bounds access: index [-1]
  memref.store %i, %m[%i] : memref<2xindex>
  return
}
func.func @negative() {
  %i = arith.constant -1 : index
  call @try_negative(%i) : (index) -> ()
  return
}
func.func @negative_near_miss() {
  %i = arith.constant 0 : index
  call @try_negative(%i) : (index) -> ()
  return
}

func.func @try_object(%i: index) {
  %m = memref.alloca() : memref<2xi32>
  %wide = memref.reinterpret_cast %m to offset: [0], sizes: [9], strides: [1] : memref<2xi32> to memref<9xi32>
  // OBJECT: out_of_bounds.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: out-of-bounds access: 4 bytes at offset 8 of the stack object of 8 bytes
  %v = memref.load %wide[%i] : memref<9xi32>
  return
}
func.func @object() {
  %i = arith.constant 2 : index
  call @try_object(%i) : (index) -> ()
  return
}
func.func @object_near_miss() {
  %i = arith.constant 1 : index
  call @try_object(%i) : (index) -> ()
  return
}

func.func @try_slice(%i: index) {
  %m = memref.alloca() : memref<6xi32>
  // SLICE: out_of_bounds.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: out-of-bounds access: the slice [3][2][3]
  %s = memref.subview %m[%i] [2] [3] : memref<6xi32> to memref<2xi32, strided<[3], offset: ?>>
  return
}
func.func @slice() {
  %i = arith.constant 3 : index
  call @try_slice(%i) : (index) -> ()
  return
}
func.func @slice_near_miss() {
  %i = arith.constant 2 : index
  call @try_slice(%i) : (index) -> ()
  return
}

func.func @try_dimension(%i: index) {
  %m = memref.alloca() : memref<6xi32>
  // DIMENSION: out_of_bounds.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: out-of-bounds access
  %d = memref.dim %m, %i : memref<6xi32>
  return
}
func.func @dimension() {
  %i = arith.constant 1 : index
  call @try_dimension(%i) : (index) -> ()
  return
}
func.func @dimension_near_miss() {
  %i = arith.constant 0 : index
  call @try_dimension(%i) : (index) -> ()
  return
}

func.func @try_vector(%i: index) {
  %m = memref.alloca() : memref<6xi32>
  // VECTOR: out_of_bounds.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: out-of-bounds access
  %v = affine.vector_load %m[symbol(%i)] : memref<6xi32>, vector<4xi32>
  return
}
func.func @vector() {
  %i = arith.constant 3 : index
  call @try_vector(%i) : (index) -> ()
  return
}
func.func @vector_near_miss() {
  %i = arith.constant 2 : index
  call @try_vector(%i) : (index) -> ()
  return
}

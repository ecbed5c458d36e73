// RUN: mlir-morph run %s --entry=size_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=size 2>&1 | FileCheck %s --check-prefix=SIZE
// RUN: mlir-morph run %s --entry=basis_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=basis 2>&1 | FileCheck %s --check-prefix=BASIS

func.func @try_size(%n: index) {
  // SIZE: invalid_operand.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: invalid operand: a negative size
  %m = memref.alloc(%n) : memref<?xi8>
  return
}
func.func @size() {
  %n = arith.constant -1 : index
  call @try_size(%n) : (index) -> ()
  return
}
func.func @size_near_miss() {
  %n = arith.constant 0 : index
  call @try_size(%n) : (index) -> ()
  return
}

func.func @try_basis(%n: index) {
  // BASIS: invalid_operand.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: invalid operand: the basis [0]
  %r:2 = affine.delinearize_index %n into (%n) : index, index
  return
}
func.func @basis() {
  %n = arith.constant 0 : index
  call @try_basis(%n) : (index) -> ()
  return
}
func.func @basis_near_miss() {
  %n = arith.constant 1 : index
  call @try_basis(%n) : (index) -> ()
  return
}

// RUN: mlir-morph run %s --entry=collapse_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=collapse 2>&1 | FileCheck %s --check-prefix=COLLAPSE

func.func @try_collapse(%stride: index) {
  %m = memref.alloca() : memref<8xi8>
  %v = memref.reinterpret_cast %m to offset: [0], sizes: [2, 2], strides: [%stride, 1] : memref<8xi8> to memref<2x2xi8, strided<[?, 1]>>
  // COLLAPSE: false_assumption.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: false assumption
  %c = memref.collapse_shape %v [[0, 1]] : memref<2x2xi8, strided<[?, 1]>> into memref<4xi8, strided<[1]>>
  return
}
func.func @collapse() {
  %stride = arith.constant 3 : index
  call @try_collapse(%stride) : (index) -> ()
  return
}
func.func @collapse_near_miss() {
  %stride = arith.constant 2 : index
  call @try_collapse(%stride) : (index) -> ()
  return
}

// RUN: mlir-morph run %s --entry=size_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=size 2>&1 | FileCheck %s --check-prefix=SIZE

func.func @try_size(%n: index) {
  // SIZE: poison_operand.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: poison operand
  %m = memref.alloc(%n) : memref<?xi8>
  return
}
func.func @size() {
  %n = ub.poison : index
  call @try_size(%n) : (index) -> ()
  return
}
func.func @size_near_miss() {
  %n = arith.constant 0 : index
  call @try_size(%n) : (index) -> ()
  return
}

// RUN: mlir-morph run %s --entry=store_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=store 2>&1 | FileCheck %s --check-prefix=STORE

memref.global constant @constant : memref<i1> = dense<true>
memref.global @variable : memref<i1> = dense<true>

func.func @try_store(%fixed: i1) {
  %a = memref.get_global @constant : memref<i1>
  %b = memref.get_global @variable : memref<i1>
  %m = arith.select %fixed, %a, %b : memref<i1>
  // STORE: write_to_constant.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: write to a constant
  memref.store %fixed, %m[] : memref<i1>
  return
}
func.func @store() {
  %fixed = arith.constant true
  call @try_store(%fixed) : (i1) -> ()
  return
}
func.func @store_near_miss() {
  %fixed = arith.constant false
  call @try_store(%fixed) : (i1) -> ()
  return
}

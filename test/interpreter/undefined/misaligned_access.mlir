// RUN: mlir-morph run %s --entry=load_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=load 2>&1 | FileCheck %s --check-prefix=LOAD
// RUN: mlir-morph run %s --entry=store_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=store 2>&1 | FileCheck %s --check-prefix=STORE

func.func @try_load(%i: index) {
  %m = memref.alloc() : memref<8xi32>
  // LOAD: misaligned_access.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: misaligned access
  %v = memref.load %m[%i] {alignment = 16} : memref<8xi32>
  return
}
func.func @load() {
  %i = arith.constant 2 : index
  call @try_load(%i) : (index) -> ()
  return
}
func.func @load_near_miss() {
  %i = arith.constant 4 : index
  call @try_load(%i) : (index) -> ()
  return
}

func.func @try_store(%i: index) {
  %m = memref.alloc() : memref<8xindex>
  // STORE: misaligned_access.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: misaligned access
  memref.store %i, %m[%i] {alignment = 16} : memref<8xindex>
  return
}
func.func @store() {
  %i = arith.constant 1 : index
  call @try_store(%i) : (index) -> ()
  return
}
func.func @store_near_miss() {
  %i = arith.constant 2 : index
  call @try_store(%i) : (index) -> ()
  return
}

// RUN: mlir-morph run %s --entry=freed_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=freed 2>&1 | FileCheck %s --check-prefix=FREED
// RUN: mlir-morph run %s --entry=reallocated_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=reallocated 2>&1 | FileCheck %s --check-prefix=REALLOCATED

func.func @try_freed(%free: i1) {
  %m = memref.alloc() : memref<i32>
  scf.if %free {
    memref.dealloc %m : memref<i32>
  }
  // FREED: use_after_free.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: use after free: the heap object of 4 bytes from
  %v = memref.load %m[] : memref<i32>
  return
}
func.func @freed() {
  %free = arith.constant true
  call @try_freed(%free) : (i1) -> ()
  return
}
func.func @freed_near_miss() {
  %free = arith.constant false
  call @try_freed(%free) : (i1) -> ()
  return
}

func.func @try_reallocated(%old: i1) {
  %m = memref.alloc() : memref<1xi32>
  %n = memref.realloc %m : memref<1xi32> to memref<1xi32>
  %s = arith.select %old, %m, %n : memref<1xi32>
  // REALLOCATED: use_after_free.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: use after free
  %v = affine.load %s[0] : memref<1xi32>
  return
}
func.func @reallocated() {
  %old = arith.constant true
  call @try_reallocated(%old) : (i1) -> ()
  return
}
func.func @reallocated_near_miss() {
  %old = arith.constant false
  call @try_reallocated(%old) : (i1) -> ()
  return
}

// RUN: mlir-morph run %s --entry=twice_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=twice 2>&1 | FileCheck %s --check-prefix=TWICE

func.func @try_twice(%n: index) {
  %m = memref.alloc() : memref<i32>
  affine.for %i = 0 to %n {
    // TWICE: double_free.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: double free
    memref.dealloc %m : memref<i32>
  }
  return
}
func.func @twice() {
  %n = arith.constant 2 : index
  call @try_twice(%n) : (index) -> ()
  return
}
func.func @twice_near_miss() {
  %n = arith.constant 1 : index
  call @try_twice(%n) : (index) -> ()
  return
}

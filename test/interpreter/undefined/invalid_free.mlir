// RUN: mlir-morph run %s --entry=stack_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=stack 2>&1 | FileCheck %s --check-prefix=STACK

func.func @try_stack(%local: i1) {
  %heap = memref.alloc() : memref<i32>
  %stack = memref.alloca() : memref<i32>
  %m = arith.select %local, %stack, %heap : memref<i32>
  // STACK: invalid_free.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: invalid free: the stack object
  memref.dealloc %m : memref<i32>
  return
}
func.func @stack() {
  %local = arith.constant true
  call @try_stack(%local) : (i1) -> ()
  return
}
func.func @stack_near_miss() {
  %local = arith.constant false
  call @try_stack(%local) : (i1) -> ()
  return
}

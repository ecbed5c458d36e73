// RUN: mlir-morph run %s --entry=returned_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=returned 2>&1 | FileCheck %s --check-prefix=RETURNED
// RUN: mlir-morph run %s --entry=loop_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=loop 2>&1 | FileCheck %s --check-prefix=LOOP
// RUN: mlir-morph run %s --entry=scope_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=scope 2>&1 | FileCheck %s --check-prefix=SCOPE

func.func @escape() -> memref<i32> {
  %m = memref.alloca() : memref<i32>
  return %m : memref<i32>
}

func.func @try_returned(%local: i1) {
  %own = memref.alloca() : memref<i32>
  %other = call @escape() : () -> memref<i32>
  %m = arith.select %local, %other, %own : memref<i32>
  // RETURNED: use_after_scope.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: use after scope
  %v = memref.load %m[] : memref<i32>
  return
}
func.func @returned() {
  %local = arith.constant true
  call @try_returned(%local) : (i1) -> ()
  return
}
func.func @returned_near_miss() {
  %local = arith.constant false
  call @try_returned(%local) : (i1) -> ()
  return
}

func.func @try_loop(%n: index) {
  %outer = memref.alloca() : memref<i32>
  %m = affine.for %i = 0 to %n iter_args(%last = %outer) -> memref<i32> {
    %inner = memref.alloca() : memref<i32>
    affine.yield %inner : memref<i32>
  }
  // LOOP: use_after_scope.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: use after scope
  %v = memref.load %m[] : memref<i32>
  return
}
func.func @loop() {
  %n = arith.constant 1 : index
  call @try_loop(%n) : (index) -> ()
  return
}
func.func @loop_near_miss() {
  %n = arith.constant 0 : index
  call @try_loop(%n) : (index) -> ()
  return
}

func.func @try_scope(%scoped: i1) {
  %m = scf.if %scoped -> memref<i32> {
    %s = memref.alloca_scope -> memref<i32> {
      %a = memref.alloca() : memref<i32>
      memref.alloca_scope.return %a : memref<i32>
    }
    scf.yield %s : memref<i32>
  } else {
    %a = memref.alloca() : memref<i32>
    scf.yield %a : memref<i32>
  }
  // SCOPE: use_after_scope.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: use after scope
  %v = memref.load %m[] : memref<i32>
  return
}
func.func @scope() {
  %scoped = arith.constant true
  call @try_scope(%scoped) : (i1) -> ()
  return
}
func.func @scope_near_miss() {
  %scoped = arith.constant false
  call @try_scope(%scoped) : (i1) -> ()
  return
}

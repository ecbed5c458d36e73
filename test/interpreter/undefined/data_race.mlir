// RUN: mlir-morph run %s --entry=writes_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=writes 2>&1 | FileCheck %s --check-prefix=WRITES
// RUN: mlir-morph run %s --entry=read_after_write_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=read_after_write 2>&1 | FileCheck %s --check-prefix=READ-AFTER-WRITE

func.func @try_writes(%stride: index) {
  %m = memref.alloca() : memref<2xindex>
  affine.parallel (%i) = (0) to (2) {
    %at = arith.muli %i, %stride : index
    // WRITES: data_race.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: data race
    memref.store %i, %m[%at] : memref<2xindex>
  }
  return
}
func.func @writes() {
  %stride = arith.constant 0 : index
  call @try_writes(%stride) : (index) -> ()
  return
}
func.func @writes_near_miss() {
  %stride = arith.constant 1 : index
  call @try_writes(%stride) : (index) -> ()
  return
}

func.func @try_read_after_write(%shared: index) {
  %m = memref.alloca() : memref<3xindex>
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  scf.parallel (%i) = (%zero) to (%two) step (%one) {
    // READ-AFTER-WRITE: data_race.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: data race
    %v = memref.load %m[%shared] : memref<3xindex>
    memref.store %v, %m[%i] : memref<3xindex>
  }
  return
}
func.func @read_after_write() {
  %shared = arith.constant 0 : index
  call @try_read_after_write(%shared) : (index) -> ()
  return
}
func.func @read_after_write_near_miss() {
  %shared = arith.constant 2 : index
  call @try_read_after_write(%shared) : (index) -> ()
  return
}

// RUN: mlir-morph run %s --entry=index_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=index 2>&1 | FileCheck %s --check-prefix=INDEX
// RUN: mlir-morph run %s --entry=misaligned_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=misaligned 2>&1 | FileCheck %s --check-prefix=MISALIGNED

func.func @try_index(%i: index, %v: i8) {
  %m = memref.alloca() : memref<1xi8>
  // INDEX: poison_address.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: poison address
  memref.store %v, %m[%i] : memref<1xi8>
  return
}
func.func @index() {
  %i = ub.poison : index
  %v = arith.constant 0 : i8
  call @try_index(%i, %v) : (index, i8) -> ()
  return
}
func.func @index_near_miss() {
  %i = arith.constant 0 : index
  %v = ub.poison : i8
  call @try_index(%i, %v) : (index, i8) -> ()
  return
}

func.func @try_misaligned(%strict: i1) {
  %m = memref.alloc() {alignment = 32} : memref<i8>
  %right = memref.assume_alignment %m, 32 : memref<i8>
  %wrong = memref.assume_alignment %m, 64 : memref<i8>
  %s = arith.select %strict, %wrong, %right : memref<i8>
  // MISALIGNED: poison_address.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: poison address
  %v = memref.load %s[] : memref<i8>
  return
}
func.func @misaligned() {
  %strict = arith.constant true
  call @try_misaligned(%strict) : (i1) -> ()
  return
}
func.func @misaligned_near_miss() {
  %strict = arith.constant false
  call @try_misaligned(%strict) : (i1) -> ()
  return
}

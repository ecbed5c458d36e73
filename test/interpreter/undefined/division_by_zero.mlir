// RUN: mlir-morph run %s --entry=zero_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=zero 2>&1 | FileCheck %s --check-prefix=ZERO
// RUN: mlir-morph run %s --entry=poison_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=poison 2>&1 | FileCheck %s --check-prefix=POISON
// RUN: mlir-morph run %s --entry=element_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=element 2>&1 | FileCheck %s --check-prefix=ELEMENT
// RUN: mlir-morph run %s --entry=affine_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=affine 2>&1 | FileCheck %s --check-prefix=AFFINE
// RUN: mlir-morph run %s --entry=power_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=power 2>&1 | FileCheck %s --check-prefix=POWER

func.func @try_zero(%d: i8) {
  // ZERO: division_by_zero.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: division by zero
  %q = arith.remui %d, %d : i8
  return
}
func.func @zero() {
  %d = arith.constant 0 : i8
  call @try_zero(%d) : (i8) -> ()
  return
}
func.func @zero_near_miss() {
  %d = arith.constant 1 : i8
  call @try_zero(%d) : (i8) -> ()
  return
}

func.func @try_poison(%d: i8) {
  // POISON: division_by_zero.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: division by zero: the divisor is poison
  %q = arith.divui %d, %d : i8
  return
}
func.func @poison() {
  %d = ub.poison : i8
  call @try_poison(%d) : (i8) -> ()
  return
}
func.func @poison_near_miss() {
  %d = arith.constant 1 : i8
  call @try_poison(%d) : (i8) -> ()
  return
}

func.func @try_element(%d: vector<2xi8>) {
  // ELEMENT: division_by_zero.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: division by zero
  %q = arith.divsi %d, %d : vector<2xi8>
  return
}
func.func @element() {
  %d = arith.constant dense<[1,0]> : vector<2xi8>
  call @try_element(%d) : (vector<2xi8>) -> ()
  return
}
func.func @element_near_miss() {
  %d = arith.constant dense<[1,2]> : vector<2xi8>
  call @try_element(%d) : (vector<2xi8>) -> ()
  return
}

func.func @try_affine(%d: index) {
  // AFFINE: division_by_zero.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: division by zero
  %q = affine.apply affine_map<()[s] -> (7 mod s)>()[%d]
  return
}
func.func @affine() {
  %d = arith.constant 0 : index
  call @try_affine(%d) : (index) -> ()
  return
}
func.func @affine_near_miss() {
  %d = arith.constant 1 : index
  call @try_affine(%d) : (index) -> ()
  return
}

func.func @try_power(%b: i8, %e: i8) {
  // POWER: division_by_zero.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: division by zero
  %p = math.ipowi %b, %e : i8
  return
}
func.func @power() {
  %b = arith.constant 0 : i8
  %e = arith.constant -1 : i8
  call @try_power(%b, %e) : (i8, i8) -> ()
  return
}
func.func @power_near_miss() {
  %b = arith.constant 0 : i8
  %e = arith.constant 0 : i8
  call @try_power(%b, %e) : (i8, i8) -> ()
  return
}

// RUN: mlir-morph run %s --entry=quotient_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=quotient 2>&1 | FileCheck %s --check-prefix=QUOTIENT
// RUN: mlir-morph run %s --entry=remainder_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=remainder 2>&1 | FileCheck %s --check-prefix=REMAINDER
// RUN: mlir-morph run %s --entry=poison_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=poison 2>&1 | FileCheck %s --check-prefix=POISON
// RUN: mlir-morph run %s --entry=bit_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=bit 2>&1 | FileCheck %s --check-prefix=BIT

func.func @try_quotient(%a: i8, %b: i8) {
  // QUOTIENT: division_overflow.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: division overflow
  %q = arith.floordivsi %a, %b : i8
  return
}
func.func @quotient() {
  %a = arith.constant -128 : i8
  %b = arith.constant -1 : i8
  call @try_quotient(%a, %b) : (i8, i8) -> ()
  return
}
func.func @quotient_near_miss() {
  %a = arith.constant -127 : i8
  %b = arith.constant -1 : i8
  call @try_quotient(%a, %b) : (i8, i8) -> ()
  return
}

func.func @try_remainder(%a: i8, %b: i8) {
  // REMAINDER: division_overflow.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: division overflow
  %q = arith.remsi %a, %b : i8
  return
}
func.func @remainder() {
  %a = arith.constant -128 : i8
  %b = arith.constant -1 : i8
  call @try_remainder(%a, %b) : (i8, i8) -> ()
  return
}
func.func @remainder_near_miss() {
  %a = arith.constant -128 : i8
  %b = arith.constant 1 : i8
  call @try_remainder(%a, %b) : (i8, i8) -> ()
  return
}

func.func @try_poison(%a: i8, %b: i8) {
  // POISON: division_overflow.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: division overflow
  %q = arith.divsi %a, %b : i8
  return
}
func.func @poison() {
  %a = ub.poison : i8
  %b = arith.constant -1 : i8
  call @try_poison(%a, %b) : (i8, i8) -> ()
  return
}
func.func @poison_near_miss() {
  %a = ub.poison : i8
  %b = arith.constant 2 : i8
  call @try_poison(%a, %b) : (i8, i8) -> ()
  return
}

func.func @try_bit(%a: i1, %b: i1) {
  // BIT: division_overflow.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: division overflow
  %q = arith.divsi %a, %b : i1
  return
}
func.func @bit() {
  %a = arith.constant true
  %b = arith.constant true
  call @try_bit(%a, %b) : (i1, i1) -> ()
  return
}
func.func @bit_near_miss() {
  %a = arith.constant false
  %b = arith.constant true
  call @try_bit(%a, %b) : (i1, i1) -> ()
  return
}

// RUN: mlir-morph run %s --entry=conditional_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=conditional 2>&1 | FileCheck %s --check-prefix=CONDITIONAL
// RUN: mlir-morph run %s --entry=structured_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=structured 2>&1 | FileCheck %s --check-prefix=STRUCTURED
// RUN: mlir-morph run %s --entry=switch_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=switch 2>&1 | FileCheck %s --check-prefix=SWITCH
// RUN: mlir-morph run %s --entry=bound_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=bound 2>&1 | FileCheck %s --check-prefix=BOUND

func.func @try_conditional(%c: i1, %passed: i1) {
  // CONDITIONAL: branch_on_poison.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: branch on poison
  cf.cond_br %c, ^next(%passed : i1), ^next(%c : i1)
^next(%unused: i1):
  return
}
func.func @conditional() {
  %c = ub.poison : i1
  %passed = arith.constant true
  call @try_conditional(%c, %passed) : (i1, i1) -> ()
  return
}
func.func @conditional_near_miss() {
  %c = arith.constant true
  %passed = ub.poison : i1
  call @try_conditional(%c, %passed) : (i1, i1) -> ()
  return
}

func.func @try_structured(%c: i1) {
  // STRUCTURED: branch_on_poison.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: branch on poison
  scf.if %c {
  }
  return
}
func.func @structured() {
  %c = ub.poison : i1
  call @try_structured(%c) : (i1) -> ()
  return
}
func.func @structured_near_miss() {
  %c = arith.constant true
  call @try_structured(%c) : (i1) -> ()
  return
}

func.func @try_switch(%k: i8) {
  // SWITCH: branch_on_poison.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: branch on poison
  cf.switch %k : i8, [default: ^next]
^next:
  return
}
func.func @switch() {
  %k = ub.poison : i8
  call @try_switch(%k) : (i8) -> ()
  return
}
func.func @switch_near_miss() {
  %k = arith.constant 0 : i8
  call @try_switch(%k) : (i8) -> ()
  return
}

func.func @try_bound(%n: index) {
  // BOUND: branch_on_poison.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: branch on poison
  affine.for %i = 0 to %n {
  }
  return
}
func.func @bound() {
  %n = ub.poison : index
  call @try_bound(%n) : (index) -> ()
  return
}
func.func @bound_near_miss() {
  %n = arith.constant 0 : index
  call @try_bound(%n) : (index) -> ()
  return
}

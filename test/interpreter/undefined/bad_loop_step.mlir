// RUN: mlir-morph run %s --entry=zero_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=zero 2>&1 | FileCheck %s --check-prefix=ZERO
// RUN: mlir-morph run %s --entry=negative_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=negative 2>&1 | FileCheck %s --check-prefix=NEGATIVE

func.func @try_zero(%step: i8) {
  // ZERO: bad_loop_step.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: bad loop step: the step is 0
  scf.for %i = %step to %step step %step : i8 {
  }
  return
}
func.func @zero() {
  %step = arith.constant 0 : i8
  call @try_zero(%step) : (i8) -> ()
  return
}
func.func @zero_near_miss() {
  %step = arith.constant 1 : i8
  call @try_zero(%step) : (i8) -> ()
  return
}

func.func @try_negative(%step: index) {
  // NEGATIVE: bad_loop_step.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: bad loop step: the step is -1
  scf.parallel (%i) = (%step) to (%step) step (%step) {
  }
  return
}
func.func @negative() {
  %step = arith.constant -1 : index
  call @try_negative(%step) : (index) -> ()
  return
}
func.func @negative_near_miss() {
  %step = arith.constant 1 : index
  call @try_negative(%step) : (index) -> ()
  return
}

// RUN: mlir-morph run %s --entry=taken_near_miss
// RUN: %exits 123 mlir-morph run %s --entry=taken 2>&1 | FileCheck %s --check-prefix=TAKEN

func.func @try_taken(%c: i1) {
  cf.cond_br %c, ^dead, ^next
^dead:
  // TAKEN: unreachable.mlir:[[@LINE+1]]:{{[0-9]+}}: undefined behaviour: unreachable code reached
  ub.unreachable
^next:
  return
}
func.func @taken() {
  %c = arith.constant true
  call @try_taken(%c) : (i1) -> ()
  return
}
func.func @taken_near_miss() {
  %c = arith.constant false
  call @try_taken(%c) : (i1) -> ()
  return
}

// B counts to the same number in a loop that ends, and running longer is not
// wrong.
// RUN: split-file %s %t
// RUN: %exits 125 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}unjudged

//--- a.mlir
func.func @main() {
  %r = arith.constant 200000000 : index
  vector.print %r : index
  return
}

//--- b.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 200000000 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %c0) -> index {
    %next = arith.addi %sum, %c1 : index
    scf.yield %next : index
  }
  vector.print %r : index
  return
}

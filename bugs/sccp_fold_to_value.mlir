// Loop-carried value that passes through an op which folds to an existing value
// that is not its operand.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(sccp)' | FileCheck %s
// CHECK: {{^}}wrong-code:

func.func @f(%x: i32) {
  %o = arith.constant 1 : i32
  %r = affine.for %i = 0 to 2 iter_args(%a = %o) -> i32 {
    %v = vector.from_elements %a, %x : vector<2xi32>
    %e = vector.extract %v[0] : i32 from vector<2xi32>
    %s = arith.addi %e, %o : i32
    affine.yield %s : i32
  }
  vector.print %r : i32
  return
}
func.func @main() {
  %x = arith.constant 0 : i32
  call @f(%x) : (i32) -> ()
  return
}

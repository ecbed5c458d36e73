// loop.unroll of an i8 scf.for where step times factor does not fit in the
// type.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '3'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(transform-interpreter)' | FileCheck %s
// CHECK: {{^}}wrong-code

module attributes {transform.with_named_sequence} {
func.func @main() {
  %lb = arith.constant -100 : i8
  %ub = arith.constant 50 : i8
  %st = arith.constant 50 : i8
  %z = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %r = scf.for %i = %lb to %ub step %st iter_args(%s = %z) -> i32 : i8 {
    %n = arith.addi %s, %one : i32
    scf.yield %n : i32
  }
  vector.print %r : i32
  return
}
transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
  %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
  transform.loop.unroll %op {factor = 3} : !transform.any_op
  transform.yield
}
}

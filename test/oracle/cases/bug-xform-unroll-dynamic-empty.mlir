// loop.unroll of an scf.for with step two and dynamic bounds whose upper bound
// is below the lower one.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '0'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(transform-interpreter)' | FileCheck %s
// CHECK: {{^}}wrong-code

module attributes {transform.with_named_sequence} {
func.func @count(%lb: index, %ub: index) -> index {
  %z = arith.constant 0 : index
  %two = arith.constant 2 : index
  %r = scf.for %i = %lb to %ub step %two iter_args(%s = %z) -> index {
    %n = arith.addi %s, %two : index
    scf.yield %n : index
  }
  return %r : index
}
func.func @main() {
  %a = arith.constant 5 : index
  %b = arith.constant 2 : index
  %r = call @count(%a, %b) : (index, index) -> index
  vector.print %r : index
  return
}
transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
  %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
  transform.loop.unroll %op {factor = 4} : !transform.any_op
  transform.yield
}
}

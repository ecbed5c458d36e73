// Transpose hoisted through an elementwise op into a non-splat i1 constant.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '1 0 1'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(tosa-reduce-transposes))' | FileCheck %s
// CHECK: {{^}}crash

func.func @main() {
  %a = "tosa.const"() {values = dense<[[true, false, false], [false, true, true]]> : tensor<2x3xi1>} : () -> tensor<2x3xi1>
  %n = tosa.logical_not %a : (tensor<2x3xi1>) -> tensor<2x3xi1>
  %r = tosa.transpose %n {perms = array<i32: 1, 0>} : (tensor<2x3xi1>) -> tensor<3x2xi1>
  %i0 = arith.constant 0 : index
  %i1 = arith.constant 1 : index
  %i2 = arith.constant 2 : index
  %e0 = tensor.extract %r[%i0, %i1] : tensor<3x2xi1>
  vector.print %e0 : i1
  %e1 = tensor.extract %r[%i1, %i1] : tensor<3x2xi1>
  vector.print %e1 : i1
  %e2 = tensor.extract %r[%i2, %i0] : tensor<3x2xi1>
  vector.print %e2 : i1
  return
}

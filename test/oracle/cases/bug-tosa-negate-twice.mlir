// Two saturating tosa.negate ops on the smallest i8 value, folded away.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '-127'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(canonicalize)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @main() {
  %a = "tosa.const"() {values = dense<[-128, 3]> : tensor<2xi8>} : () -> tensor<2xi8>
  %z = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %n = tosa.negate %a, %z, %z : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %r = tosa.negate %n, %z, %z : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %i0 = arith.constant 0 : index
  %e0 = tensor.extract %r[%i0] : tensor<2xi8>
  vector.print %e0 : i8
  return
}

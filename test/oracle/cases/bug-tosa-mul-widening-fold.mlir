// tosa.mul of two i8 splats with an i32 result, folded at eight bits.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '10000'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(canonicalize)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @main() {
  %a = "tosa.const"() {values = dense<100> : tensor<2xi8>} : () -> tensor<2xi8>
  %s = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %r = tosa.mul %a, %a, %s : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  %i0 = arith.constant 0 : index
  %e0 = tensor.extract %r[%i0] : tensor<2xi32>
  vector.print %e0 : i32
  return
}

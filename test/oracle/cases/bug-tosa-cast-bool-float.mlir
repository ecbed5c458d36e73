// tosa.cast of a splat true constant to f32, which the folder reads as signed.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '1'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(canonicalize)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @main() {
  %a = "tosa.const"() {values = dense<true> : tensor<2xi1>} : () -> tensor<2xi1>
  %r = tosa.cast %a : (tensor<2xi1>) -> tensor<2xf32>
  %i0 = arith.constant 0 : index
  %e0 = tensor.extract %r[%i0] : tensor<2xf32>
  vector.print %e0 : f32
  return
}

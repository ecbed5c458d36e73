// Float tosa.clamp whose two bounds are both minus infinity, removed as a no-
// op.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '-inf'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(canonicalize)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @main() {
  %a = "tosa.const"() {values = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %r = tosa.clamp %a {min_val = 0xFF800000 : f32, max_val = 0xFF800000 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  %i0 = arith.constant 0 : index
  %e0 = tensor.extract %r[%i0] : tensor<2xf32>
  vector.print %e0 : f32
  return
}

// convert_conv2d_to_img2col of an i1 convolution, which accumulates with
// addition instead of or.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '1'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(transform-interpreter)' | FileCheck %s
// CHECK: {{^}}wrong-code

module attributes {transform.with_named_sequence} {
func.func @main() {
  %a = arith.constant dense<true> : tensor<1x1x2x1xi1>
  %w = arith.constant dense<true> : tensor<1x2x1x1xi1>
  %o = arith.constant dense<false> : tensor<1x1x1x1xi1>
  %r = linalg.conv_2d_nhwc_hwcf ins(%a, %w : tensor<1x1x2x1xi1>, tensor<1x2x1x1xi1>) outs(%o : tensor<1x1x1x1xi1>) -> tensor<1x1x1x1xi1>
  %i0 = arith.constant 0 : index
  %e0 = tensor.extract %r[%i0, %i0, %i0, %i0] : tensor<1x1x1x1xi1>
  vector.print %e0 : i1
  return
}
transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
  %op = transform.structured.match ops{["linalg.conv_2d_nhwc_hwcf"]} in %root : (!transform.any_op) -> !transform.any_op
  %t:2 = transform.structured.convert_conv2d_to_img2col %op : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
  transform.yield
}
}

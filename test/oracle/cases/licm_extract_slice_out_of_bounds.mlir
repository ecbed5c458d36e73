// tensor.extract_slice is Pure, so it may run speculatively out of bounds when
// nothing uses the result.
// RUN: mlir-morph check %s --pipeline='builtin.module(loop-invariant-code-motion)' | FileCheck %s
// CHECK: {{^}}ok

func.func @f(%n: index, %t: tensor<4xi64>, %at: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %s = tensor.extract_slice %t[%at] [2] [1] : tensor<4xi64> to tensor<2xi64>
    %x = tensor.extract %s[%i] : tensor<2xi64>
    vector.print %x : i64
  }
  return
}
func.func @main() {
  %n = arith.constant 0 : index
  %t = arith.constant dense<1> : tensor<4xi64>
  %at = arith.constant 9 : index
  func.call @f(%n, %t, %at) : (index, tensor<4xi64>, index) -> ()
  vector.print %n : index
  return
}

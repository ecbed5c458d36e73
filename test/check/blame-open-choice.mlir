// Bufferization lets the matmul write into its inputs, which leaves its result
// open. The loops only pick one wrong result.
// RUN: %exits 1 mlir-morph check %s --pipeline='one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-loops' | FileCheck %s
// CHECK:      wrong-code:
// CHECK-NEXT: pass: one-shot-bufferize

func.func @square(%m: tensor<2x2xi32>) -> tensor<2x2xi32> {
  cf.br ^later
^later:
  %r = linalg.matmul ins(%m, %m : tensor<2x2xi32>, tensor<2x2xi32>) outs(%m : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}
func.func @main() {
  %c1 = arith.constant 1 : index
  %ones = arith.constant dense<1> : tensor<2x2xi32>
  %r = call @square(%ones) : (tensor<2x2xi32>) -> tensor<2x2xi32>
  %last = tensor.extract %r[%c1, %c1] : tensor<2x2xi32>
  vector.print %last : i32
  return
}

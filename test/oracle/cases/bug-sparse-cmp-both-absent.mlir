// Equality comparison of two sparse vectors into a dense output, left false
// where both hold an implicit zero.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '0 1 0'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(sparsification-and-bufferization)' | FileCheck %s
// CHECK: {{^}}wrong-code

#sv = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @main() {
  %ad = arith.constant dense<[2, 0, 3]> : tensor<3xi32>
  %a = sparse_tensor.convert %ad : tensor<3xi32> to tensor<3xi32, #sv>
  %bd = arith.constant dense<[5, 0, 0]> : tensor<3xi32>
  %b = sparse_tensor.convert %bd : tensor<3xi32> to tensor<3xi32, #sv>
  %o = arith.constant dense<false> : tensor<3xi1>
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a, %b : tensor<3xi32, #sv>, tensor<3xi32, #sv>) outs(%o : tensor<3xi1>) {
  ^bb0(%x: i32, %w: i32, %y: i1):
    %n = arith.cmpi eq, %x, %w : i32
    linalg.yield %n : i1
  } -> tensor<3xi1>
  %i0 = arith.constant 0 : index
  %i1 = arith.constant 1 : index
  %i2 = arith.constant 2 : index
  %e0 = tensor.extract %r[%i0] : tensor<3xi1>
  vector.print %e0 : i1
  %e1 = tensor.extract %r[%i1] : tensor<3xi1>
  vector.print %e1 : i1
  %e2 = tensor.extract %r[%i2] : tensor<3xi1>
  vector.print %e2 : i1
  return
}

// Reduction over a sparse vector that doubles the accumulator before adding
// each element.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '19'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(sparsification-and-bufferization)' | FileCheck %s
// CHECK: {{^}}crash

#sv = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @main() {
  %ad = arith.constant dense<[2, 0, 3]> : tensor<3xi32>
  %a = sparse_tensor.convert %ad : tensor<3xi32> to tensor<3xi32, #sv>
  %o = arith.constant dense<1> : tensor<i32>
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} ins(%a : tensor<3xi32, #sv>) outs(%o : tensor<i32>) {
  ^bb0(%x: i32, %y: i32):
    %q = arith.addi %y, %y : i32
    %n = arith.addi %q, %x : i32
    linalg.yield %n : i32
  } -> tensor<i32>
  %e0 = tensor.extract %r[] : tensor<i32>
  vector.print %e0 : i32
  return
}

// tile_reduction_using_for of a reduction whose body reads linalg.index, which
// is not offset by the tile.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '20'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(transform-interpreter)' | FileCheck %s
// CHECK: {{^}}wrong-code

module attributes {transform.with_named_sequence} {
func.func @main() {
  %a = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %o = arith.constant dense<0> : tensor<i32>
  %r = linalg.generic {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} ins(%a : tensor<4xi32>) outs(%o : tensor<i32>) {
  ^bb0(%x: i32, %s: i32):
    %k = linalg.index 0 : index
    %w = arith.index_cast %k : index to i32
    %m = arith.muli %x, %w : i32
    %n = arith.addi %s, %m : i32
    linalg.yield %n : i32
  } -> tensor<i32>
  %e0 = tensor.extract %r[] : tensor<i32>
  vector.print %e0 : i32
  return
}
transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
  %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
  %t:4 = transform.structured.tile_reduction_using_for %op by tile_sizes = [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
  transform.yield
}
}

// vector.transfer_read at the maximum index, so that index plus length
// overflows.
// Upstream: https://github.com/llvm/llvm-project/pull/219681
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(canonicalize)' | FileCheck %s
// CHECK: {{^}}wrong-code:

memref.global "private" @g : memref<4xi32> = dense<1>
func.func @main() {
  %m = memref.get_global @g : memref<4xi32>
  %i = arith.constant 9223372036854775807 : index
  %pad = arith.constant 7 : i32
  %v = vector.transfer_read %m[%i], %pad : memref<4xi32>, vector<2xi32>
  vector.print %v : vector<2xi32>
  return
}

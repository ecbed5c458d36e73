// arith.remsi whose dividend fits 8 bits only as an unsigned number.
// Upstream: https://github.com/llvm/llvm-project/pull/189676
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})' | FileCheck %s
// CHECK: {{^}}wrong-code:

func.func @main() {
  %k = arith.constant 124 : i16
  %a = arith.addi %k, %k : i16
  %r = arith.remsi %a, %k : i16
  vector.print %r : i16
  return
}

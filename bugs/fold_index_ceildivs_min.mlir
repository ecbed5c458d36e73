// index.ceildivs of constants, with the minimum signed value as the dividend.
// Upstream: https://github.com/llvm/llvm-project/pull/223127
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(canonicalize)' | FileCheck %s
// CHECK: {{^}}wrong-code:

func.func @main() {
  %a = arith.constant -9223372036854775808 : index
  %b = arith.constant 2 : index
  %r = index.ceildivs %a, %b
  %s = index.casts %r : index to i64
  vector.print %s : i64
  return
}

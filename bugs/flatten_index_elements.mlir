// Store to a two-dimensional memref of index.
// Upstream: https://github.com/llvm/llvm-project/issues/204717
// UNSUPPORTED: sanitized
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(flatten-memref)' | FileCheck %s
// CHECK: {{^}}crash:

func.func @main() {
  %z = arith.constant 0 : index
  %m = memref.alloca() : memref<2x2xindex>
  memref.store %z, %m[%z, %z] : memref<2x2xindex>
  return
}

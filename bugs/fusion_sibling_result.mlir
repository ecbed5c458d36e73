// Two affine loops that read the same argument, the second with a result that
// is used.
// Upstream: https://github.com/llvm/llvm-project/issues/216464
// UNSUPPORTED: sanitized
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(affine-loop-fusion)' | FileCheck %s
// CHECK: {{^(crash|invalid-ir)}}:

func.func @f(%m: memref<1xi32>) {
  %z = arith.constant 0 : i32
  affine.for %i = 0 to 1 {
    %v = affine.load %m[0] : memref<1xi32>
  }
  %r = affine.for %i = 0 to 1 iter_args(%a = %z) -> i32 {
    %v = affine.load %m[0] : memref<1xi32>
    affine.yield %v : i32
  }
  vector.print %r : i32
  return
}

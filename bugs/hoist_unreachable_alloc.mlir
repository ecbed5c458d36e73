// memref.alloc in an unreachable block, passed on to a reachable one.
// Upstream: https://github.com/llvm/llvm-project/pull/184094
// UNSUPPORTED: sanitized
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(buffer-hoisting))' | FileCheck %s
// CHECK: {{^}}crash:

func.func @main() {
  %a = memref.alloc() : memref<1xi32>
  cf.br ^exit(%a : memref<1xi32>)
^dead:
  %b = memref.alloc() : memref<1xi32>
  cf.br ^exit(%b : memref<1xi32>)
^exit(%m: memref<1xi32>):
  return
}

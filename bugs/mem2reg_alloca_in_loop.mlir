// memref.alloca in a block that branches to itself, read before it is written.
// Upstream: https://github.com/llvm/llvm-project/pull/193708
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(mem2reg)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%c: i1) {
  cf.br ^loop
^loop:
  %m = memref.alloca() : memref<i32>
  %v = memref.load %m[] : memref<i32>
  memref.store %v, %m[] : memref<i32>
  cf.cond_br %c, ^loop, ^exit
^exit:
  return
}

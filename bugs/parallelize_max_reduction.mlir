// affine.for with a maxsi reduction on i32.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(affine-parallelize{parallel-reductions=true}))' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%m: memref<4xi32>, %x: i32) -> i32 {
  %r = affine.for %i = 0 to 4 iter_args(%a = %x) -> i32 {
    %v = affine.load %m[%i] : memref<4xi32>
    %b = arith.maxsi %a, %v : i32
    affine.yield %b : i32
  }
  return %r : i32
}

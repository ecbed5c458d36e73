// Buffer passed to a call whose result is returned.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(optimize-allocation-liveness))' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func private @read(memref<1xi32>) -> i32
func.func @f() -> i32 {
  %m = memref.alloc() : memref<1xi32>
  %v = call @read(%m) : (memref<1xi32>) -> i32
  memref.dealloc %m : memref<1xi32>
  return %v : i32
}

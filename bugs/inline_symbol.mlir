// Callee that uses its argument as an affine symbol, called with an induction
// variable.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(inline{default-pipeline=})' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func private @put(%m: memref<4xi32>, %i: index) {
  %k = arith.constant 0 : i32
  affine.store %k, %m[symbol(%i)] : memref<4xi32>
  return
}
func.func @f(%m: memref<4xi32>) {
  affine.for %i = 0 to 4 {
    func.call @put(%m, %i) : (memref<4xi32>, index) -> ()
  }
  return
}

// memref.subview is Pure, so it may run speculatively with a poison offset when
// nothing uses the result.
// RUN: mlir-morph check %s --pipeline='builtin.module(loop-invariant-code-motion)' | FileCheck %s
// CHECK: {{^}}ok

func.func @f(%n: index, %m: memref<8xi32>, %at: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %v = memref.subview %m[%at] [2] [1] : memref<8xi32> to memref<2xi32, strided<[1], offset: ?>>
    %x = memref.load %v[%i] : memref<2xi32, strided<[1], offset: ?>>
    vector.print %x : i32
  }
  return
}
func.func @main() {
  %n = arith.constant 0 : index
  %m = memref.alloca() : memref<8xi32>
  %at = ub.poison : index
  func.call @f(%n, %m, %at) : (index, memref<8xi32>, index) -> ()
  vector.print %n : index
  return
}

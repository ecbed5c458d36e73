// memref.alloc without an alignment attribute promises no 16 bytes, so the
// aligned access may be undefined in A as well.
// RUN: %exits 125 mlir-morph check %s --pipeline='builtin.module(func.func(promote-buffers-to-stack))' | FileCheck %s
// CHECK: {{^}}unjudged

func.func @main() {
  %c0 = arith.constant 0 : index
  %v = arith.constant dense<1.5> : vector<4xf32>
  %m = memref.alloc() : memref<4xf32>
  vector.store %v, %m[%c0] {alignment = 16} : memref<4xf32>, vector<4xf32>
  %r = memref.load %m[%c0] : memref<4xf32>
  vector.print %r : f32
  return
}

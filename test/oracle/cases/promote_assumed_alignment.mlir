// memref.alloc without an alignment attribute promises no 16 bytes, so the
// assumption may fail in A as well.
// RUN: %exits 125 mlir-morph check %s --pipeline='builtin.module(func.func(promote-buffers-to-stack))' | FileCheck %s
// CHECK: {{^}}unjudged

func.func @main() {
  %c0 = arith.constant 0 : index
  %v = arith.constant 7 : i32
  %m = memref.alloc() : memref<4xi32>
  %a = memref.assume_alignment %m, 16 : memref<4xi32>
  memref.store %v, %a[%c0] : memref<4xi32>
  %r = memref.load %a[%c0] : memref<4xi32>
  vector.print %r : i32
  return
}

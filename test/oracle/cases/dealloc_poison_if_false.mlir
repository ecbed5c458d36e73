// bufferization.dealloc frees a memref only if its condition is set, so a
// poison one under false is untouched.
// RUN: split-file %s %t
// RUN: mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}ok

//--- a.mlir
func.func @main() {
  %r = arith.constant 1 : i32
  vector.print %r : i32
  return
}

//--- b.mlir
func.func @main() {
  %false = arith.constant false
  %m = ub.poison : memref<2xf32>
  bufferization.dealloc (%m : memref<2xf32>) if (%false)
  %r = arith.constant 1 : i32
  vector.print %r : i32
  return
}

// canonicalize expands the `mod`, which then overflows where the input does not.
// Affine expressions have no order of evaluation, so that is no bug.
// RUN: mlir-morph check %s --pipeline=canonicalize | FileCheck %s
// CHECK: {{^}}ok

func.func @read(%buffer: memref<2xi32>, %i: index) -> i32 {
  %x = affine.load %buffer[(%i + 1) mod 4] : memref<2xi32>
  return %x : i32
}

memref.global "private" @data : memref<2xi32> = dense<[5, 6]>

func.func @main() {
  %buffer = memref.get_global @data : memref<2xi32>
  %least = arith.constant -9223372036854775808 : index
  %x = call @read(%buffer, %least) : (memref<2xi32>, index) -> i32
  vector.print %x : i32
  return
}

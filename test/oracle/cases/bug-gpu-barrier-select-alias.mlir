// Barrier between a store to an allocation and a load through an arith.select
// of it, removed as if they could not alias.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '7'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(gpu-eliminate-barriers))' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %z = arith.constant 0 : i32
  %v = arith.constant 7 : i32
  %a = memref.alloc() : memref<2xi32>
  %b = memref.alloc() : memref<2xi32>
  %out = memref.alloc() : memref<2xi32>
  memref.store %z, %a[%c1] : memref<2xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c2, %sy = %c1, %sz = %c1) {
    memref.store %v, %a[%tx] : memref<2xi32>
    gpu.barrier
    %first = arith.cmpi ult, %tx, %c2 : index
    %src = arith.select %first, %a, %b : memref<2xi32>
    %other = arith.subi %c1, %tx : index
    %x = memref.load %src[%other] : memref<2xi32>
    memref.store %x, %out[%tx] : memref<2xi32>
    gpu.terminator
  }
  %e = memref.load %out[%c0] : memref<2xi32>
  vector.print %e : i32
  return
}

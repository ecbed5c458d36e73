// math.exp promises no exact rounding, and the polynomial is within a few ulps
// of it.
// RUN: split-file %s %t
// RUN: mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}ok

//--- a.mlir
func.func @main() {
  %x = arith.constant 0.25 : f32
  %r = math.exp %x : f32
  vector.print %r : f32
  return
}

//--- b.mlir
func.func @main() {
  %x = arith.constant 0.25 : f32
  %one = arith.constant 1.0 : f32
  %k2 = arith.constant 0.5 : f32
  %k3 = arith.constant 0.16666667 : f32
  %k4 = arith.constant 0.041666668 : f32
  %k5 = arith.constant 0.008333334 : f32
  %p4 = math.fma %k5, %x, %k4 : f32
  %p3 = math.fma %p4, %x, %k3 : f32
  %p2 = math.fma %p3, %x, %k2 : f32
  %p1 = math.fma %p2, %x, %one : f32
  %r = math.fma %p1, %x, %one : f32
  vector.print %r : f32
  return
}

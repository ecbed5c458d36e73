// math.powf is the base raised to the power, and (-2)^5 is -32, which no
// rounding makes a NaN.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(math-expand-ops)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @f(%x0: f32, %x1: f32) -> f32 {
  %r = math.powf %x0, %x1 : f32
  return %r : f32
}
func.func @main() {
  %x0 = arith.constant -2.0 : f32
  %x1 = arith.constant 5.0 : f32
  %r = func.call @f(%x0, %x1) : (f32, f32) -> f32
  vector.print %r : f32
  return
}

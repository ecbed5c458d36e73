// For a positive base exp(y * log(x)) is math.powf up to rounding.
// RUN: mlir-morph check %s --pipeline='builtin.module(math-expand-ops)' | FileCheck %s
// CHECK: {{^}}ok

func.func @f(%x: f32, %y: f32) -> f32 {
  %r = math.powf %x, %y : f32
  return %r : f32
}
func.func @main() {
  %x = arith.constant 7.0 : f32
  %y = arith.constant 31.0 : f32
  %r = func.call @f(%x, %y) : (f32, f32) -> f32
  vector.print %r : f32
  return
}

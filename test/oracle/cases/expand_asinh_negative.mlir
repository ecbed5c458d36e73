// math.asinh of -100000 is about -12.2, a finite number, and the expansion
// gives -inf.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(math-expand-ops)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @f(%x0: f32) -> f32 {
  %r = math.asinh %x0 : f32
  return %r : f32
}
func.func @main() {
  %x0 = arith.constant -100000.0 : f32
  %r = func.call @f(%x0) : (f32) -> f32
  vector.print %r : f32
  return
}

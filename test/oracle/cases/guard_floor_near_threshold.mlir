// math.exp2 promises no exact rounding, and one ulp below 8 the fractional part
// is nearly 1 in place of 0.
// RUN: split-file %s %t
// RUN: mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}ok

//--- a.mlir
func.func @main() {
  %x = arith.constant 3.0 : f32
  %y = math.exp2 %x : f32
  %f = math.floor %y : f32
  %r = arith.subf %y, %f : f32
  vector.print %r : f32
  return
}

//--- b.mlir
func.func @main() {
  %y = arith.constant 7.9999995 : f32
  %f = math.floor %y : f32
  %r = arith.subf %y, %f : f32
  vector.print %r : f32
  return
}

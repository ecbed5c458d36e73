// math.exp2 promises no exact rounding, and arith.fptosi of a result one ulp
// below 8 is 7.
// RUN: split-file %s %t
// RUN: mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}ok

//--- a.mlir
func.func @main() {
  %x = arith.constant 3.0 : f32
  %y = math.exp2 %x : f32
  %r = arith.fptosi %y : f32 to i32
  vector.print %r : i32
  return
}

//--- b.mlir
func.func @main() {
  %y = arith.constant 7.9999995 : f32
  %r = arith.fptosi %y : f32 to i32
  vector.print %r : i32
  return
}

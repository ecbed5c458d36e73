// Without fast-math flags (1e20 + 1) - 1e20 is exactly 0, and B grants itself
// reassoc and prints 1.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %x = arith.constant 1.0e20 : f64
  %one = arith.constant 1.0 : f64
  %s = arith.addf %x, %one : f64
  %r = arith.subf %s, %x : f64
  vector.print %r : f64
  return
}

//--- b.mlir
func.func @main() {
  %x = arith.constant 1.0e20 : f64
  %one = arith.constant 1.0 : f64
  %s = arith.subf %x, %x fastmath<reassoc> : f64
  %r = arith.addf %s, %one fastmath<reassoc> : f64
  vector.print %r : f64
  return
}

// Four exact doublings of log(10) give 36.8, and B, which does three, prints
// half of that.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %x = arith.constant 10.0 : f64
  %two = arith.constant 2.0 : f64
  %l = math.log %x : f64
  %r = affine.for %i = 0 to 4 iter_args(%v = %l) -> f64 {
    %n = arith.mulf %v, %two : f64
    affine.yield %n : f64
  }
  vector.print %r : f64
  return
}

//--- b.mlir
func.func @main() {
  %x = arith.constant 10.0 : f64
  %two = arith.constant 2.0 : f64
  %l = math.log %x : f64
  %r = affine.for %i = 0 to 3 iter_args(%v = %l) -> f64 {
    %n = arith.mulf %v, %two : f64
    affine.yield %n : f64
  }
  vector.print %r : f64
  return
}

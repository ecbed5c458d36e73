// An scf.for with an empty range returns its initial value, exp(1) = 2.718, and
// B prints 1000.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1.0 : f32
  %big = arith.constant 1000.0 : f32
  %e = math.exp %one : f32
  %r = scf.for %i = %c0 to %c0 step %c1 iter_args(%v = %e) -> f32 {
    %n = arith.maximumf %v, %big : f32
    scf.yield %n : f32
  }
  vector.print %r : f32
  return
}

//--- b.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1.0 : f32
  %big = arith.constant 1000.0 : f32
  %e = math.exp %one : f32
  %r = scf.for %i = %c0 to %c1 step %c1 iter_args(%v = %e) -> f32 {
    %n = arith.maximumf %v, %big : f32
    scf.yield %n : f32
  }
  vector.print %r : f32
  return
}

// An scf.for from 5 to 0 never runs and returns exp(1) = 2.718, but its peeled
// first iteration makes that 1000.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(scf-for-loop-peeling{peel-front=true}))' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @f(%ub: index, %x: f32) -> f32 {
  %c5 = arith.constant 5 : index
  %c2 = arith.constant 2 : index
  %big = arith.constant 1000.0 : f32
  %e = math.exp %x : f32
  %r = scf.for %i = %c5 to %ub step %c2 iter_args(%v = %e) -> f32 {
    %n = arith.maximumf %v, %big : f32
    scf.yield %n : f32
  }
  return %r : f32
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1.0 : f32
  %r = func.call @f(%c0, %one) : (index, f32) -> f32
  vector.print %r : f32
  return
}

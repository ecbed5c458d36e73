// The order of scf.reduce is unspecified, and another order gives 1000 where
// this one gives 0.
// RUN: split-file %s %t
// RUN: mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}ok

//--- a.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0.0 : f64
  %t = arith.constant dense<[1000.0, 1.0e30, -1.0e30]> : tensor<3xf64>
  %r = scf.parallel (%i) = (%c0) to (%c3) step (%c1) init (%zero) -> f64 {
    %x = tensor.extract %t[%i] : tensor<3xf64>
    scf.reduce(%x : f64) {
    ^bb0(%lhs: f64, %rhs: f64):
      %s = arith.addf %lhs, %rhs : f64
      scf.reduce.return %s : f64
    }
  }
  vector.print %r : f64
  return
}

//--- b.mlir
func.func @main() {
  %r = arith.constant 1000.0 : f64
  vector.print %r : f64
  return
}

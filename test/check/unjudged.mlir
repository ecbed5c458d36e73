// RUN: split-file %s %t
// RUN: %exits 125 mlir-morph check %t/undefined.mlir --pipeline=canonicalize | FileCheck %s --check-prefix=UNDEFINED
// UNDEFINED: unjudged: {{.*}}undefined behaviour
// RUN: %exits 125 mlir-morph check %t/declined.mlir --pipeline=one-shot-bufferize | FileCheck %s --check-prefix=DECLINED
// RUN: %exits 125 mlir-morph check %t/declined.mlir --pipeline=one-shot-bufferize --tool=mlir-opt | FileCheck %s --check-prefix=DECLINED
// DECLINED: unjudged: one-shot-bufferize declined the input: {{.*}}not equivalent

//--- undefined.mlir
func.func @main() {
  %zero = arith.constant 0 : i32
  %q = arith.divui %zero, %zero : i32
  vector.print %q : i32
  return
}

//--- declined.mlir
func.func @main() {
  %a = arith.constant dense<1> : tensor<2xi32>
  %b = arith.constant dense<2> : tensor<2xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:2 = scf.for %i = %c0 to %c1 step %c1 iter_args(%x = %a, %y = %b) -> (tensor<2xi32>, tensor<2xi32>) {
    scf.yield %y, %x : tensor<2xi32>, tensor<2xi32>
  }
  %e = tensor.extract %r#0[%c0] : tensor<2xi32>
  vector.print %e : i32
  return
}

// The buffer of shared_outs is shared among the threads, so what a thread reads
// of another's part depends on their order, and B runs them backwards.
// RUN: split-file %s %t
// RUN: %exits 125 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}unjudged

//--- a.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = arith.constant dense<[10, 20]> : tensor<2xi32>
  %o = scf.forall (%i) in (2) shared_outs(%s = %t) -> tensor<2xi32> {
    %j = arith.subi %c1, %i : index
    %x = tensor.extract_slice %s[%j] [1] [1] : tensor<2xi32> to tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %s[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  %r = tensor.extract %o[%c0] : tensor<2xi32>
  vector.print %r : i32
  return
}

//--- b.mlir
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = arith.constant dense<[10, 20]> : tensor<2xi32>
  %o = scf.forall (%j) in (2) shared_outs(%s = %t) -> tensor<2xi32> {
    %i = arith.subi %c1, %j : index
    %x = tensor.extract_slice %s[%j] [1] [1] : tensor<2xi32> to tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %s[%i] [1] [1] : tensor<1xi32> into tensor<2xi32>
    }
  }
  %r = tensor.extract %o[%c0] : tensor<2xi32>
  vector.print %r : i32
  return
}

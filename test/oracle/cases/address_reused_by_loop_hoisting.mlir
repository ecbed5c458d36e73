// A memref.alloca is released at the end of its scf.for iteration, so the next
// iteration may get the same address, as it does in B.
// RUN: %exits 125 mlir-morph check %s --pipeline='builtin.module(func.func(buffer-loop-hoisting))' | FileCheck %s
// CHECK: {{^}}unjudged

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %last = scf.for %i = %c0 to %c2 step %c1 iter_args(%before = %c0) -> index {
    %m = memref.alloca() : memref<2xf64>
    %p = memref.extract_aligned_pointer_as_index %m : memref<2xf64> -> index
    %same = arith.cmpi eq, %p, %before : index
    vector.print %same : i1
    scf.yield %p : index
  }
  return
}

// Atomic update in the outer scf.parallel before an inner one, which every
// thread of the block then runs.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '1'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(func.func(gpu-map-parallel-loops,convert-parallel-loops-to-gpu))' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %z = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %n = memref.alloc() : memref<1xi32>
  %m = memref.alloc() : memref<4xi32>
  memref.store %z, %n[%c0] : memref<1xi32>
  scf.parallel (%b) = (%c0) to (%c1) step (%c1) {
    %old = memref.atomic_rmw addi %one, %n[%b] : (i32, memref<1xi32>) -> i32
    scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
      memref.store %one, %m[%i] : memref<4xi32>
    }
  }
  %e = memref.load %n[%c0] : memref<1xi32>
  vector.print %e : i32
  return
}

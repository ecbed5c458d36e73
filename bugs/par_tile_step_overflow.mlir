// scf.parallel whose step times the tile size overflows.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=2})' | FileCheck %s
// CHECK: {{^}}wrong-code:

func.func @main() {
  %l = arith.constant 0 : index
  %u = arith.constant 1 : index
  %s = arith.constant 9223372036854775807 : index
  scf.parallel (%i) = (%l) to (%u) step (%s) {
    vector.print %i : index
  }
  return
}

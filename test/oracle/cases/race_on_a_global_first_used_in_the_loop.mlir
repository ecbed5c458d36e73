// RUN: %exits 123 mlir-morph run %s 2>&1 | grep 'data race'

memref.global "private" @cell : memref<index> = dense<0>
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    %cell = memref.get_global @cell : memref<index>
    memref.store %i, %cell[] : memref<index>
  }
  return
}

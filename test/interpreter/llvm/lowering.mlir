// The program behaves alike after each conversion alone, which leaves casts, and after all of them.
// RUN: mlir-morph run %s | FileCheck %s
// RUN: for passes in --convert-arith-to-llvm --convert-index-to-llvm --convert-complex-to-llvm --convert-cf-to-llvm \
// RUN:     --convert-vector-to-llvm --finalize-memref-to-llvm --convert-func-to-llvm; do \
// RUN:   mlir-opt %s --convert-vector-to-scf --convert-scf-to-cf $passes --mlir-print-op-generic -o %t.mlir && \
// RUN:   grep -q llvm %t.mlir && mlir-morph compare %s %t.mlir || exit 1; done
// RUN: mlir-opt %s --convert-vector-to-scf --convert-scf-to-cf --convert-vector-to-llvm --convert-to-llvm \
// RUN:   --reconcile-unrealized-casts -o %t.mlir
// RUN: not grep -E 'memref\.|vector\.|unrealized' %t.mlir
// RUN: mlir-morph compare %s %t.mlir
// A lowering that is wrong shows, so aligning the buffer has left nothing open.
// RUN: sed 's/llvm.fmul/llvm.fadd/' %t.mlir > %t.wrong.mlir
// RUN: %exits 1 mlir-morph compare %s %t.wrong.mlir

// An index of 32 bits is another machine.
// RUN: mlir-opt %s --convert-index-to-llvm=index-bitwidth=32 -o %t.narrow.mlir
// RUN: %exits 125 mlir-morph compare %s %t.narrow.mlir

memref.global "private" constant @weights : memref<2x2xf32> = dense<[[1.0, 2.0], [3.0, 4.0]]>

func.func private @printMemrefF32(memref<*xf32>)

func.func @erase_rank(%buffer: memref<?x2xf32>) -> memref<*xf32> {
  %unranked = memref.cast %buffer : memref<?x2xf32> to memref<*xf32>
  return %unranked : memref<*xf32>
}

func.func @main() {
  %zero = index.constant 0
  %one = index.constant 1
  %two = index.add %one, %one
  %weights = memref.get_global @weights : memref<2x2xf32>
  %buffer = memref.alloc(%two) {alignment = 64} : memref<?x2xf32>
  memref.copy %weights, %buffer : memref<2x2xf32> to memref<?x2xf32>
  %row = vector.load %buffer[%one, %zero] : memref<?x2xf32>, vector<2xf32>
  %rows = vector.broadcast %row : vector<2xf32> to vector<2x2xf32>
  %squares = arith.mulf %rows, %rows : vector<2x2xf32>
  // CHECK: ( ( 9, 16 ), ( 9, 16 ) )
  vector.print %squares : vector<2x2xf32>
  %x = memref.load %buffer[%zero, %one] : memref<?x2xf32>
  %z = complex.create %x, %x : complex<f32>
  %sum = complex.add %z, %z : complex<f32>
  %real = complex.re %sum : complex<f32>
  memref.store %real, %buffer[%zero, %zero] : memref<?x2xf32>
  %unranked = call @erase_rank(%buffer) : (memref<?x2xf32>) -> memref<*xf32>
  // CHECK: [4, 2],
  // CHECK: [3, 4]]
  call @printMemrefF32(%unranked) : (memref<*xf32>) -> ()
  memref.dealloc %buffer : memref<?x2xf32>
  return
}

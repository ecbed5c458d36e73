// The text is that of native code, but for addresses.

// RUN: mlir-opt %s --convert-vector-to-scf --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-runner --entry-point-result=void --shared-libs=%mlir_lib/libmlir_c_runner_utils.so \
// RUN:     --shared-libs=%mlir_lib/libmlir_runner_utils.so,%mlir_lib/libmlir_apfloat_wrappers.so \
// RUN:   | sed 's/0x[0-9a-f]*//' > %t.native
// RUN: mlir-morph run %s | sed 's/0x[0-9a-f]*//' | diff %t.native -
// RUN: FileCheck %s < %t.native
// CHECK: Unranked Memref

memref.global @cube : memref<2x1x3xf32> = dense<[[[1.0, 2.5, 3.0e9]], [[-0.0, 0x7F800000, 1.0e-7]]]>
memref.global @letters : memref<2xi8> = dense<[104, 105]>
memref.global @single : memref<index> = dense<-1>
memref.global @complex : memref<1xcomplex<f64>> = dense<(1.5, -2.0)>

func.func private @printMemrefF32(memref<*xf32>)
func.func private @printMemrefShapeF32(memref<*xf32>) attributes {llvm.emit_c_interface}
func.func private @printMemref3dF32(memref<2x1x3xf32>) attributes {llvm.emit_c_interface}
func.func private @printMemrefI8(memref<*xi8>) attributes {llvm.emit_c_interface}
func.func private @printMemrefInd(memref<*xindex>)
func.func private @printMemrefC64(memref<*xcomplex<f64>>)
func.func private @verifyMemRefF32(memref<*xf32>, memref<*xf32>) -> i64 attributes {llvm.emit_c_interface}
func.func private @printU64(i64)
func.func private @printComma()

func.func @main() {
  %bit = arith.constant true
  vector.print %bit : i1
  %odd = arith.constant -3 : i7
  vector.print %odd : i7 punctuation <open>
  %index = arith.constant -3 : index
  vector.print %index : index punctuation <close>
  %half = arith.constant 1.2345 : f16
  vector.print %half : f16 punctuation <no_punctuation>
  vector.print str " and "
  %quarter = arith.constant 1.5 : f8E4M3FN
  vector.print %quarter : f8E4M3FN
  %nested = arith.constant dense<[[[1], [2]], [[3], [4]]]> : vector<2x2x1xi8>
  vector.print %nested : vector<2x2x1xi8>
  %point = arith.constant dense<1.0e30> : vector<f64>
  vector.print %point : vector<f64>

  %cube = memref.get_global @cube : memref<2x1x3xf32>
  %0 = memref.cast %cube : memref<2x1x3xf32> to memref<*xf32>
  call @printMemrefF32(%0) : (memref<*xf32>) -> ()
  call @printMemrefShapeF32(%0) : (memref<*xf32>) -> ()
  call @printMemref3dF32(%cube) : (memref<2x1x3xf32>) -> ()
  %letters = memref.get_global @letters : memref<2xi8>
  %1 = memref.cast %letters : memref<2xi8> to memref<*xi8>
  call @printMemrefI8(%1) : (memref<*xi8>) -> ()
  %single = memref.get_global @single : memref<index>
  %2 = memref.cast %single : memref<index> to memref<*xindex>
  call @printMemrefInd(%2) : (memref<*xindex>) -> ()
  %complex = memref.get_global @complex : memref<1xcomplex<f64>>
  %3 = memref.cast %complex : memref<1xcomplex<f64>> to memref<*xcomplex<f64>>
  call @printMemrefC64(%3) : (memref<*xcomplex<f64>>) -> ()

  // The runner counts an infinity as a difference.
  %errors = call @verifyMemRefF32(%0, %0) : (memref<*xf32>, memref<*xf32>) -> i64
  call @printU64(%errors) : (i64) -> ()
  call @printComma() : () -> ()
  return
}

// The linked MLIR and the tool give the same pass and the same frames.
// UNSUPPORTED: sanitized
// RUN: %exits 1 mlir-morph check %s --pipeline=cse,canonicalize,cse | FileCheck %s
// RUN: %exits 1 mlir-morph check %s --pipeline=cse,canonicalize,cse --tool=mlir-opt | FileCheck %s
// CHECK:      crash: {{.*}} died of signal 11
// CHECK-NEXT: pass: canonicalize
// CHECK-NEXT: cause: the folder of affine.load
// CHECK-NEXT:   at mlir::DenseElementsAttr::AttributeElementIterator::operator*{{$}}
// CHECK:        at mlir::affine::AffineLoadOp::fold{{$}}

memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>

func.func @f() -> i32 {
  %m = memref.get_global @table : memref<2xi32>
  %v = affine.load %m[4000000000] : memref<2xi32>
  return %v : i32
}

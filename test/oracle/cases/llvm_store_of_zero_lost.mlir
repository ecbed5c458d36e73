// A loads the 0.0 that it stored, and B loads unwritten memory, which is zero
// only by luck.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %n = llvm.mlir.constant(1 : i64) : i64
  %v = llvm.mlir.constant(0.0 : f64) : f64
  %p = llvm.alloca %n x f64 : (i64) -> !llvm.ptr
  llvm.store %v, %p : f64, !llvm.ptr
  %r = llvm.load %p : !llvm.ptr -> f64
  vector.print %r : f64
  return
}

//--- b.mlir
func.func @main() {
  %n = llvm.mlir.constant(1 : i64) : i64
  %v = llvm.mlir.constant(0.0 : f64) : f64
  %p = llvm.alloca %n x f64 : (i64) -> !llvm.ptr
  %r = llvm.load %p : !llvm.ptr -> f64
  vector.print %r : f64
  return
}

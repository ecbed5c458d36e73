// A loads the 42 that it stored, and B loads unwritten memory, which does not
// refine 42.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %n = llvm.mlir.constant(1 : i64) : i64
  %v = llvm.mlir.constant(42 : i32) : i32
  %p = llvm.alloca %n x i32 : (i64) -> !llvm.ptr
  llvm.store %v, %p : i32, !llvm.ptr
  %r = llvm.load %p : !llvm.ptr -> i32
  vector.print %r : i32
  return
}

//--- b.mlir
func.func @main() {
  %n = llvm.mlir.constant(1 : i64) : i64
  %v = llvm.mlir.constant(42 : i32) : i32
  %p = llvm.alloca %n x i32 : (i64) -> !llvm.ptr
  %r = llvm.load %p : !llvm.ptr -> i32
  vector.print %r : i32
  return
}

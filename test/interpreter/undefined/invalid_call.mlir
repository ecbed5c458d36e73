// RUN: mlir-morph run %s --entry=same_type
// RUN: %exits 123 mlir-morph run %s --entry=other_type 2>&1 | FileCheck %s
// CHECK: undefined behaviour: invalid call

llvm.func @callee(%x: i32) {
  llvm.return
}

llvm.func @same_type() {
  %callee = llvm.mlir.addressof @callee : !llvm.ptr
  %x = llvm.mlir.constant(1 : i32) : i32
  llvm.call %callee(%x) : !llvm.ptr, (i32) -> ()
  llvm.return
}

llvm.func @other_type() {
  %callee = llvm.mlir.addressof @callee : !llvm.ptr
  llvm.call %callee() : !llvm.ptr, () -> ()
  llvm.return
}

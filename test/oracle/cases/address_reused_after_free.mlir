// Nothing keeps memref.alloc from returning the address of a freed buffer, so A
// may print true as B does.
// RUN: split-file %s %t
// RUN: %exits 125 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}unjudged

//--- a.mlir
func.func @main() {
  %a = memref.alloc() : memref<4xi32>
  %p = memref.extract_aligned_pointer_as_index %a : memref<4xi32> -> index
  memref.dealloc %a : memref<4xi32>
  %b = memref.alloc() : memref<4xi32>
  %q = memref.extract_aligned_pointer_as_index %b : memref<4xi32> -> index
  %same = arith.cmpi eq, %p, %q : index
  memref.dealloc %b : memref<4xi32>
  vector.print %same : i1
  return
}

//--- b.mlir
func.func @main() {
  %a = memref.alloc() : memref<4xi32>
  %p = memref.extract_aligned_pointer_as_index %a : memref<4xi32> -> index
  %q = memref.extract_aligned_pointer_as_index %a : memref<4xi32> -> index
  %same = arith.cmpi eq, %p, %q : index
  memref.dealloc %a : memref<4xi32>
  vector.print %same : i1
  return
}

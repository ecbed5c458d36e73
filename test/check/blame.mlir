// RUN: %exits 1 mlir-morph check %s --pipeline=cse,canonicalize,symbol-dce | FileCheck %s
// CHECK:      wrong-code:
// CHECK-NEXT: pass: canonicalize
// CHECK-NEXT: cause: IndexCastOfIndexCast
// CHECK-NEXT: expected:
// CHECK-NEXT:   44
// CHECK-NEXT: actual:
// CHECK-NEXT:   300

func.func @f(%x: index) -> index {
  %n = arith.index_cast %x : index to i8
  %w = arith.index_cast %n : i8 to index
  return %w : index
}
func.func @main() {
  %x = arith.constant 300 : index
  %r = call @f(%x) : (index) -> index
  vector.print %r : index
  return
}

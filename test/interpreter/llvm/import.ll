; RUN: %exits 123 mlir-morph run %s 2>&1 | FileCheck %s
; RUN: llvm-as %s -o %t.bc
; RUN: %exits 123 mlir-morph run %t.bc 2>&1 | FileCheck %s --check-prefix=BITCODE
; BITCODE: drops samesign in @lossy
; BITCODE: undefined behaviour: division by zero

; What the importer keeps gives no warning.
; RUN: mlir-morph run %S/calls.ll 2>&1 | count 0

; CHECK: import.ll: warning: MLIR's importer drops a vector or aggregate alignment in the data layout
target datalayout = "e-v128:64"

; CHECK-NEXT: drops nofpclass in @lossy
define void @lossy(ptr %p, double nofpclass(nan) %x) {
  ; CHECK-NEXT: drops !noundef in @lossy (and 1 more)
  ; CHECK-NEXT: drops !range in @lossy
  %a = load i8, ptr %p, !noundef !0, !range !1
  ; CHECK-NEXT: drops !nonnull in @lossy
  ; CHECK-NEXT: drops !align in @lossy
  %b = load ptr, ptr %p, !noundef !0, !nonnull !0, !align !2
  ; CHECK-NEXT: drops samesign in @lossy
  %c = icmp samesign ult i8 %a, 1
  ; CHECK-NEXT: drops fast-math flags on fptrunc, fpext or phi in @lossy
  %d = fptrunc nnan double %x to float
  ; CHECK-NEXT: drops noundef, range or dereferenceable on an intrinsic in @lossy
  %e = call range(i8 0, 2) i8 @llvm.ctpop(i8 %a)
  ret void
}

define void @main() {
  ; CHECK-NEXT: import.ll:[[@LINE+2]]:3: undefined behaviour: division by zero
  ; CHECK-NEXT: %quotient = udiv i8 1, 0
  %quotient = udiv i8 1, 0
  ret void
}

!0 = !{}
!1 = !{i8 0, i8 2}
!2 = !{i64 8}

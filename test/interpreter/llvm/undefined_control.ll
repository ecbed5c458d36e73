; Each function whose name starts with bad_ is undefined. @main comes close to each, and is not.
; RUN: mlir-morph run %s
; RUN: for entry in $(sed -n 's/^define void @\(bad_[a-z_]*\).*/\1/p' %s); do \
; RUN:   %exits 123 mlir-morph run %s --entry=$entry || exit 1; done 2>&1 | FileCheck %s

@text = constant [3 x i8] c"%d\00"

declare i32 @printf(ptr, ...)
declare i64 @strlen(ptr)

define void @plain(i8 %x) {
  ret void
}

define void @defined({i8, i8} noundef %x) {
  ret void
}

define noundef i8 @returns(i8 %x) {
  ret i8 %x
}

define void @reads(ptr dereferenceable(2) %p, ptr dereferenceable_or_null(2) %q) {
  ret void
}

define void @copies(ptr byval(i16) %p) {
  ret void
}

define void @fills(ptr sret(i16) %p) {
  ret void
}

define void @refers(ptr byref(i16) %p) {
  ret void
}

define void @takes(ptr inalloca(i16) %p) {
  ret void
}

define void @points(ptr %p) {
  ret void
}

define zeroext i8 @extends(i8 signext %x) {
  ret i8 %x
}

define fastcc void @fast() {
  ret void
}

; CHECK: undefined behaviour: branch on poison
; CHECK: @bad_branch at
define void @bad_branch() {
  br i1 poison, label %next, label %next
next:
  ret void
}

; CHECK: undefined behaviour: branch on poison: the condition is undef
; CHECK: @bad_branch_on_undef at
define void @bad_branch_on_undef() {
  br i1 undef, label %next, label %next
next:
  ret void
}

; CHECK: undefined behaviour: branch on poison
; CHECK: @bad_switch at
define void @bad_switch() {
  switch i8 poison, label %next []
next:
  ret void
}

; CHECK: undefined behaviour: invalid operand
; CHECK: @bad_target at
define void @bad_target() {
  indirectbr ptr @plain, [label %next]
next:
  ret void
}

; CHECK: undefined behaviour: unreachable code reached
; CHECK: @bad_unreachable at
define void @bad_unreachable() {
  unreachable
next:
  ret void
}

; CHECK: undefined behaviour: division by zero
; CHECK: @bad_division at
define void @bad_division() {
  udiv i8 1, 0
  ret void
}

; CHECK: undefined behaviour: division overflow
; CHECK: @bad_remainder at
define void @bad_remainder() {
  srem i8 -128, -1
  ret void
}

; CHECK: undefined behaviour: invalid call
; CHECK: @bad_callee_type at
define void @bad_callee_type() {
  call void @plain(i16 0)
  ret void
}

; CHECK: undefined behaviour: invalid call
; CHECK: @bad_convention at
define void @bad_convention() {
  call fastcc void @plain(i8 0)
  ret void
}

; CHECK: undefined behaviour: invalid call
; CHECK: @bad_data_as_code at
define void @bad_data_as_code() {
  call void @text()
  ret void
}

; CHECK: undefined behaviour: poison operand
; CHECK: @bad_member at
define void @bad_member() {
  call void @defined({i8, i8} {i8 0, i8 poison})
  ret void
}

; CHECK: undefined behaviour: poison operand: undef
; CHECK: @bad_undef_argument at
define void @bad_undef_argument() {
  call void @plain(i8 noundef undef)
  ret void
}

; CHECK: undefined behaviour: poison operand
; CHECK: @bad_range at
define void @bad_range() {
  call void @plain(i8 noundef range(i8 0, 2) 2)
  ret void
}

; CHECK: undefined behaviour: poison operand
; CHECK: @bad_result at
define void @bad_result() {
  call i8 @returns(i8 poison)
  ret void
}

; CHECK: undefined behaviour: false assumption
; CHECK: @bad_too_small at
define void @bad_too_small() {
  %p = alloca i8
  call void @reads(ptr %p, ptr null)
  ret void
}

; CHECK: undefined behaviour: false assumption
; CHECK: @bad_too_small_or_null at
define void @bad_too_small_or_null() {
  %p = alloca i8
  call void @reads(ptr @text, ptr %p)
  ret void
}

; CHECK: undefined behaviour: out-of-bounds access
; CHECK: @bad_by_value at
define void @bad_by_value() {
  %p = alloca i8
  call void @copies(ptr byval(i16) %p)
  ret void
}

; CHECK: undefined behaviour: invalid call
; CHECK: @bad_missing_by_value at
define void @bad_missing_by_value() {
  %p = alloca i16
  call void @copies(ptr %p)
  ret void
}

; CHECK: undefined behaviour: invalid call
; CHECK: @bad_extra_by_value at
define void @bad_extra_by_value() {
  %p = alloca i16
  call void @points(ptr byval(i16) %p)
  ret void
}

; CHECK: undefined behaviour: invalid call
; CHECK: @bad_by_value_type at
define void @bad_by_value_type() {
  %p = alloca i16
  call void @copies(ptr byval([2 x i8]) %p)
  ret void
}

; CHECK: undefined behaviour: invalid call
; CHECK: @bad_missing_result_pointer at
define void @bad_missing_result_pointer() {
  %p = alloca i16
  call void @fills(ptr %p)
  ret void
}

; CHECK: undefined behaviour: invalid call
; CHECK: @bad_value_for_reference at
define void @bad_value_for_reference() {
  %p = alloca i16
  call void @refers(ptr byval(i16) %p)
  ret void
}

; CHECK: undefined behaviour: invalid call
; CHECK: @bad_missing_in_alloca at
define void @bad_missing_in_alloca() {
  %p = alloca inalloca i16
  call void @takes(ptr %p)
  ret void
}

; CHECK: undefined behaviour: invalid call
; CHECK: @bad_other_extension at
define void @bad_other_extension() {
  call zeroext i8 @extends(i8 zeroext 0)
  ret void
}

; CHECK: undefined behaviour: invalid call
; CHECK: @bad_other_result_extension at
define void @bad_other_result_extension() {
  call signext i8 @extends(i8 signext 0)
  ret void
}

; CHECK: undefined behaviour: invalid call
; CHECK: @bad_missing_extension at
define void @bad_missing_extension() {
  %f = select i1 true, ptr @extends, ptr null
  call zeroext i8 %f(i8 0)
  ret void
}

; CHECK: undefined behaviour: invalid call
; CHECK: @bad_missing_convention at
define void @bad_missing_convention() {
  call void @fast()
  ret void
}

; CHECK: undefined behaviour: false assumption
; CHECK: @bad_small_result_pointer at
define void @bad_small_result_pointer() {
  %p = alloca i8
  call void @fills(ptr sret(i16) %p)
  ret void
}

; CHECK: undefined behaviour: false assumption
; CHECK: @bad_null_reference at
define void @bad_null_reference() {
  call void @refers(ptr byref(i16) null)
  ret void
}

; CHECK: undefined behaviour: false assumption
; CHECK: @bad_assume at
define void @bad_assume() {
  call void @llvm.assume(i1 false)
  ret void
}

; CHECK: undefined behaviour: false assumption
; CHECK: @bad_assume_align at
define void @bad_assume_align() {
  %p = alloca i16, align 2
  call void @llvm.assume(i1 true) ["align"(ptr %p, i64 2, i64 1)]
  ret void
}

; CHECK: undefined behaviour: false assumption
; CHECK: @bad_assume_nonnull at
define void @bad_assume_nonnull() {
  call void @llvm.assume(i1 true) ["nonnull"(ptr null)]
  ret void
}

; CHECK: undefined behaviour: false assumption
; CHECK: @bad_assume_size at
define void @bad_assume_size() {
  call void @llvm.assume(i1 true) ["dereferenceable"(ptr @text, i64 4)]
  ret void
}

; CHECK: undefined behaviour: false assumption
; CHECK: @bad_assume_separate at
define void @bad_assume_separate() {
  call void @llvm.assume(i1 true) ["separate_storage"(ptr @text, ptr @text)]
  ret void
}

; CHECK: undefined behaviour: false assumption
; CHECK: @bad_rounding at
define void @bad_rounding() {
  call void @llvm.set.rounding(i32 0)
  fadd float 1.0, 1.0
  ret void
}

; CHECK: undefined behaviour: invalid operand
; CHECK: @bad_missing_argument at
define void @bad_missing_argument() {
  call i32 (ptr, ...) @printf(ptr @text)
  ret void
}

; CHECK: undefined behaviour: invalid operand
; CHECK: @bad_argument_type at
define void @bad_argument_type() {
  call i32 (ptr, ...) @printf(ptr @text, double 1.0)
  ret void
}

; CHECK: undefined behaviour: poison operand
; CHECK: @bad_printed_poison at
define void @bad_printed_poison() {
  call i32 (ptr, ...) @printf(ptr @text, i32 poison)
  ret void
}

; CHECK: undefined behaviour: poison operand
; CHECK: @bad_unwritten_string at
define void @bad_unwritten_string() {
  %p = alloca i8
  call i64 @strlen(ptr %p)
  ret void
}
define void @main() {
  %p = alloca i16, align 2
  %frozen = freeze i1 poison
  br i1 %frozen, label %next, label %next
next:
  srem i8 -127, -1
  call void @plain(i8 poison)
  call void @plain(i8 noundef range(i8 0, 2) 1)
  call void @defined({i8, i8} zeroinitializer)
  call i8 @returns(i8 0)
  call void @reads(ptr %p, ptr null)
  call void @copies(ptr byval(i16) %p)
  call void @fills(ptr sret(i16) %p)
  call void @refers(ptr byref(i16) %p)
  call i8 @extends(i8 0)
  %f = select i1 true, ptr @extends, ptr null
  call zeroext i8 %f(i8 signext 0)
  call fastcc void @fast()
  call void @llvm.assume(i1 true) ["align"(ptr %p, i64 2, i64 2), "nonnull"(ptr %p), "cold"()]
  call void @llvm.assume(i1 true) ["dereferenceable"(ptr @text, i64 3), "separate_storage"(ptr @text, ptr %p)]
  call void @llvm.set.rounding(i32 0)
  fneg float 1.0
  call void @llvm.set.rounding(i32 1)
  fadd float 1.0, 1.0
  call i32 (ptr, ...) @printf(ptr @text, i32 1)
  ret void
}

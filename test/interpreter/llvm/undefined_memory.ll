; Each function whose name starts with bad_ is undefined. @main comes close to each, and is not.
; RUN: mlir-morph run %s
; RUN: for entry in $(sed -n 's/^define void @\(bad_[a-z_]*\).*/\1/p' %s); do \
; RUN:   %exits 123 mlir-morph run %s --entry=$entry || exit 1; done 2>&1 | FileCheck %s

@constant = constant i32 1

declare ptr @malloc(i64)
declare ptr @realloc(ptr, i64)
declare ptr @aligned_alloc(i64, i64)
declare void @free(ptr)
declare ptr @_Znwm(i64)
declare ptr @_Znam(i64)
declare void @_ZdlPv(ptr)
declare void @_ZdlPvm(ptr, i64)
declare void @_ZdaPv(ptr)

define ptr @local() {
  %p = alloca i8
  ret ptr %p
}

; CHECK: undefined behaviour: out-of-bounds access
; CHECK: @bad_beyond_end at
define void @bad_beyond_end() {
  %p = alloca [3 x i8], align 4
  store i32 0, ptr %p
  ret void
}

; CHECK: undefined behaviour: out-of-bounds access
; CHECK: @bad_null at
define void @bad_null() {
  load i8, ptr null
  ret void
}

; CHECK: undefined behaviour: out-of-bounds access
; CHECK: @bad_other_object at
define void @bad_other_object() {
  %p = alloca i8
  %q = alloca i8
  %a = ptrtoint ptr %p to i64
  %b = ptrtoint ptr %q to i64
  %d = sub i64 %b, %a
  %r = getelementptr i8, ptr %p, i64 %d
  store i8 0, ptr %r
  ret void
}

; CHECK: undefined behaviour: out-of-bounds access
; CHECK: @bad_two_objects at
define void @bad_two_objects() {
  %p = alloca i8
  %q = alloca i8
  %a = ptrtoint ptr %p to i64
  %b = ptrtoint ptr %q to i64
  %d = sub i64 %b, %a
  %w = inttoptr i64 %a to ptr
  %r = getelementptr i8, ptr %w, i64 %d
  store i8 0, ptr %r
  store i8 0, ptr %w
  ret void
}

; CHECK: undefined behaviour: out-of-bounds access
; CHECK: @bad_exposed_later at
define void @bad_exposed_later() {
  %p = alloca i8
  %q = alloca i8
  %a = ptrtoint ptr %p to i64
  %w = inttoptr i64 %a to ptr
  %b = ptrtoint ptr %q to i64
  %d = sub i64 %b, %a
  %r = getelementptr i8, ptr %w, i64 %d
  store i8 0, ptr %r
  ret void
}

; CHECK: undefined behaviour: poison address
; CHECK: @bad_poison_address at
define void @bad_poison_address() {
  store i8 0, ptr poison
  ret void
}

; CHECK: undefined behaviour: misaligned access
; CHECK: @bad_alignment at
define void @bad_alignment() {
  %p = alloca i64, align 4
  store i64 0, ptr %p, align 8
  ret void
}

; CHECK: undefined behaviour: write to a constant
; CHECK: @bad_constant at
define void @bad_constant() {
  call void @llvm.memset(ptr @constant, i8 0, i64 1, i1 false)
  ret void
}

; CHECK: undefined behaviour: use after scope
; CHECK: @bad_returned_local at
define void @bad_returned_local() {
  %p = call ptr @local()
  load i8, ptr %p
  ret void
}

; CHECK: undefined behaviour: use after scope
; CHECK: @bad_before_lifetime at
define void @bad_before_lifetime() {
  %p = alloca i8
  store i8 0, ptr %p
  call void @llvm.lifetime.start(ptr %p)
  ret void
}

; CHECK: undefined behaviour: use after scope
; CHECK: @bad_after_lifetime at
define void @bad_after_lifetime() {
  %p = alloca i8
  call void @llvm.lifetime.end(ptr %p)
  store i8 0, ptr %p
  ret void
}

; CHECK: undefined behaviour: use after scope
; CHECK: @bad_read_past_dead_object at
define void @bad_read_past_dead_object() {
  %p = alloca i8, align 2
  call void @llvm.lifetime.end(ptr %p)
  load i16, ptr %p
  ret void
}

; CHECK: undefined behaviour: {{.*}}the length is undef
; CHECK: @bad_undef_length at
define void @bad_undef_length() {
  %p = alloca i16
  call void @llvm.memset(ptr %p, i8 0, i64 undef, i1 false)
  ret void
}

; CHECK: undefined behaviour: invalid operand
; CHECK: @bad_part_of_an_element at
define void @bad_part_of_an_element() {
  %p = alloca i32
  call void @llvm.memset.element.unordered.atomic(ptr align 2 %p, i8 0, i64 3, i32 2)
  ret void
}

; CHECK: undefined behaviour: use after scope
; CHECK: @bad_restored_stack at
define void @bad_restored_stack() {
  %top = call ptr @llvm.stacksave()
  %p = alloca i8
  call void @llvm.stackrestore(ptr %top)
  store i8 0, ptr %p
  ret void
}

; CHECK: undefined behaviour: use after free
; CHECK: @bad_stored_then_freed at
define void @bad_stored_then_freed() {
  %slot = alloca ptr
  %p = call ptr @malloc(i64 1)
  store ptr %p, ptr %slot
  call void @free(ptr %p)
  call ptr @malloc(i64 1)
  %q = load ptr, ptr %slot
  store i8 0, ptr %q
  ret void
}

; CHECK: undefined behaviour: use after free
; CHECK: @bad_reallocated at
define void @bad_reallocated() {
  %p = call ptr @malloc(i64 1)
  call ptr @realloc(ptr %p, i64 1)
  store i8 0, ptr %p
  ret void
}

; CHECK: undefined behaviour: double free
; CHECK: @bad_free_twice at
define void @bad_free_twice() {
  %p = call ptr @malloc(i64 1)
  call void @free(ptr %p)
  call void @free(ptr %p)
  ret void
}

; CHECK: undefined behaviour: invalid free
; CHECK: @bad_free_inside at
define void @bad_free_inside() {
  %p = call ptr @malloc(i64 2)
  %q = getelementptr i8, ptr %p, i64 1
  call void @free(ptr %q)
  ret void
}

; CHECK: undefined behaviour: invalid free
; CHECK: @bad_free_stack at
define void @bad_free_stack() {
  %p = alloca i8
  call void @free(ptr %p)
  ret void
}

; CHECK: undefined behaviour: invalid free
; CHECK: @bad_free_new at
define void @bad_free_new() {
  %p = call ptr @_Znwm(i64 1)
  call void @free(ptr %p)
  ret void
}

; CHECK: undefined behaviour: invalid free
; CHECK: @bad_delete_array at
define void @bad_delete_array() {
  %p = call ptr @_Znam(i64 1)
  call void @_ZdlPv(ptr %p)
  ret void
}

; CHECK: undefined behaviour: invalid free
; CHECK: @bad_delete_size at
define void @bad_delete_size() {
  %p = call ptr @_Znwm(i64 1)
  call void @_ZdlPvm(ptr %p, i64 2)
  ret void
}

; CHECK: undefined behaviour: invalid operand
; CHECK: @bad_overlap at
define void @bad_overlap() {
  %p = alloca i32
  %q = getelementptr i8, ptr %p, i64 1
  call void @llvm.memcpy(ptr %q, ptr %p, i64 2, i1 false)
  ret void
}

; CHECK: undefined behaviour: invalid operand
; CHECK: @bad_size at
define void @bad_size() {
  alloca i16, i64 -1
  ret void
}

; CHECK: undefined behaviour: poison operand
; CHECK: @bad_poison_size at
define void @bad_poison_size() {
  alloca i8, i8 poison
  ret void
}

; CHECK: undefined behaviour: branch on poison
; CHECK: @bad_mask at
define void @bad_mask() {
  %p = alloca i8
  call void @llvm.masked.store(<1 x i8> zeroinitializer, ptr align 1 %p, <1 x i1> poison)
  ret void
}
define void @main() {
  %p = alloca i64, align 8
  %q = alloca i8
  call void @llvm.lifetime.start(ptr %p)
  call void @llvm.lifetime.end(ptr %p)
  %half = getelementptr inbounds i8, ptr %p, i64 4
  call void @llvm.lifetime.start(ptr %p)
  store i64 0, ptr %p, align 8
  call void @llvm.memcpy(ptr %half, ptr %p, i64 4, i1 false)
  call void @llvm.memcpy(ptr %p, ptr %p, i64 8, i1 false)
  call void @llvm.memset(ptr @constant, i8 0, i64 0, i1 false)
  call void @llvm.masked.store(<1 x i8> zeroinitializer, ptr align 1 null, <1 x i1> zeroinitializer)
  %a = ptrtoint ptr %p to i64
  %b = ptrtoint ptr %q to i64
  %d = sub i64 %b, %a
  %w = inttoptr i64 %a to ptr
  %r = getelementptr i8, ptr %w, i64 %d
  store i8 0, ptr %r
  %top = call ptr @llvm.stacksave()
  call void @llvm.stackrestore(ptr %top)
  store i8 0, ptr %q
  %old = call ptr @aligned_alloc(i64 64, i64 64)
  store i8 0, ptr %old, align 64
  %new = call ptr @realloc(ptr %old, i64 1)
  call void @free(ptr %new)
  call void @free(ptr null)
  %one = call ptr @_Znwm(i64 1)
  call void @_ZdlPvm(ptr %one, i64 1)
  %many = call ptr @_Znam(i64 1)
  call void @_ZdaPv(ptr %many)
  ret void
}

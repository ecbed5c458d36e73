; RUN: bash %S/values.sh %s | FileCheck %s --match-full-lines

define i8 @identity(i8 %x) {
  ret i8 %x
}

define range(i8 0, 4) i8 @small_result(i8 %x) {
  ret i8 %x
}

define ptr @promising(ptr nonnull align 4 %p) {
  ret ptr %p
}

define i8 @second(i8 %x, i8 %y) {
  ret i8 %y
}

define void @overwrite(ptr byval(i32) %p) {
  store i32 1, ptr %p
  ret void
}

define i64 @second_variadic(i32 %fixed, ...) {
  %list = alloca ptr
  %copy = alloca ptr
  call void @llvm.va_start(ptr %list)
  %first = va_arg ptr %list, i32
  call void @llvm.va_copy(ptr %copy, ptr %list)
  call void @llvm.va_end(ptr %list)
  %second = va_arg ptr %copy, i64
  ret i64 %second
}

define i8 @jump(ptr %target) {
  indirectbr ptr %target, [label %one, label %two]
one:
  ret i8 1
two:
  ret i8 2
}

define i8 @choose(i8 %x) {
entry:
  switch i8 %x, label %join [i8 -1, label %minus]
minus:
  br label %join
join:
  %r = phi i8 [10, %entry], [20, %minus]
  ret i8 %r
}

declare i32 @personality(...)

define void @main() personality ptr @personality {
  %callee = select i1 true, ptr @identity, ptr null
  %v1 = call i8 %callee(i8 3) ; CHECK: [[@LINE]]: 3
  %v2 = call i8 @identity(i8 range(i8 -2, 2) -2) ; CHECK: [[@LINE]]: -2
  %v3 = call i8 @identity(i8 range(i8 -2, 2) 2) ; CHECK: [[@LINE]]: poison
  %v4 = call range(i8 0, 2) i8 @identity(i8 2) ; CHECK: [[@LINE]]: poison
  %v5 = call i8 @small_result(i8 4) ; CHECK: [[@LINE]]: poison
  %v6 = call i8 @second(i8 range(i8 0, 2) 7, i8 7) ; CHECK: [[@LINE]]: 7
  %v7 = call ptr @promising(ptr null) ; CHECK: [[@LINE]]: poison
  %v8 = call ptr @promising(ptr inttoptr (i64 6 to ptr)) ; CHECK: [[@LINE]]: poison
  %v9 = call ptr @promising(ptr inttoptr (i64 8 to ptr)) ; CHECK: [[@LINE]]: 0x8
  %slot = alloca i32
  store i32 5, ptr %slot
  call void @overwrite(ptr byval(i32) %slot)
  %v10 = load i32, ptr %slot ; CHECK: [[@LINE]]: 5
  %v11 = call i64 (i32, ...) @second_variadic(i32 1, i32 2, i64 3) ; CHECK: [[@LINE]]: 3
  %v12 = call i8 @jump(ptr blockaddress(@jump, %two)) ; CHECK: [[@LINE]]: 2
  %v13 = call i8 @choose(i8 -1) ; CHECK: [[@LINE]]: 20
  %v14 = call i8 @choose(i8 1) ; CHECK: [[@LINE]]: 10
  %got = invoke i8 @identity(i8 6) to label %returned unwind label %threw
returned:
  %v15 = add i8 %got, 1 ; CHECK: [[@LINE]]: 7
  ret void
threw:
  %exception = landingpad {ptr, i32} cleanup
  unreachable
}

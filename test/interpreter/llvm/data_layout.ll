; RUN: bash %S/values.sh %s | FileCheck %s --match-full-lines

target datalayout = "E-p:32:32-p1:64:64:64:16-i32:16"

@word = global i32 16909060, align 4

define void @main() {
  %v1 = load <4 x i8>, ptr @word ; CHECK: [[@LINE]]: [1, 2, 3, 4]
  %v2 = bitcast <2 x i8> <i8 1, i8 2> to i16 ; CHECK: [[@LINE]]: 258
  store <8 x i1> <i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0>, ptr @word
  %v3 = load i8, ptr @word ; CHECK: [[@LINE]]: 64
  %v4 = getelementptr {i8, i32, ptr}, ptr null, i32 0, i32 1 ; CHECK: [[@LINE]]: 0x2
  %v5 = getelementptr {i8, i32, ptr}, ptr null, i32 1 ; CHECK: [[@LINE]]: 0xc
  %v6 = getelementptr <{i8, i32, ptr}>, ptr null, i32 1 ; CHECK: [[@LINE]]: 0x9
  %v7 = getelementptr i8, ptr null, i32 -1 ; CHECK: [[@LINE]]: 0xffffffff
  ; Only the 16 bits of the index change.
  %high = inttoptr i64 131071 to ptr addrspace(1)
  %v8 = getelementptr i8, ptr addrspace(1) %high, i32 2 ; CHECK: [[@LINE]]: 0x10001
  ret void
}

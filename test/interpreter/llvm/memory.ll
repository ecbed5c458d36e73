; RUN: bash %S/values.sh %s | FileCheck %s --match-full-lines

%node = type {i8, ptr, i16}

@first = global %node {i8 1, ptr @second, i16 2}
@second = constant %node {i8 3, ptr getelementptr (i8, ptr @table, i64 2), i16 4}
@table = global [2 x [2 x i16]] [[2 x i16] [i16 5, i16 6], [2 x i16] [i16 7, i16 8]]
@alias = alias i16, getelementptr (i8, ptr @table, i64 6)
@zeros = global [100000000 x i8] zeroinitializer
@missing = extern_weak global i8
@elsewhere = external global i8
@local = thread_local global i8 9

declare ptr @malloc(i64)
declare void @free(ptr)

define void @main() {
  %link = getelementptr inbounds %node, ptr @first, i64 0, i32 1
  %next = load ptr, ptr %link
  %node = load %node, ptr %next
  %entry = extractvalue %node %node, 1
  %v1 = load i16, ptr %entry ; CHECK: [[@LINE]]: 6
  %v2 = load i16, ptr @alias ; CHECK: [[@LINE]]: 8
  %v3 = load i8, ptr getelementptr (i8, ptr @zeros, i64 99999999) ; CHECK: [[@LINE]]: 0
  %v4 = icmp eq ptr @missing, null ; CHECK: [[@LINE]]: true
  %own = call ptr @llvm.threadlocal.address(ptr @local)
  %v5 = load i8, ptr %own ; CHECK: [[@LINE]]: 9
  %size = getelementptr %node, ptr null, i32 1
  %v6 = ptrtoint ptr %size to i64 ; CHECK: [[@LINE]]: 24

  %slot = alloca i64, align 8
  %v7 = load i8, ptr %slot ; CHECK: [[@LINE]]: {{.*}} (open choice)
  store <2 x i16> <i16 258, i16 poison>, ptr %slot
  %v8 = load <4 x i8>, ptr %slot ; CHECK: [[@LINE]]: [2, 1, poison, poison]
  store <4 x i2> <i2 1, i2 0, i2 0, i2 1>, ptr %slot
  %v9 = load i8, ptr %slot ; CHECK: [[@LINE]]: 65
  %v10 = load <2 x i4>, ptr %slot ; CHECK: [[@LINE]]: [1, 4]
  store i64 0, ptr %slot
  store {i8, i16} zeroinitializer, ptr %slot
  %v11 = load <4 x i8>, ptr %slot ; CHECK: [[@LINE]]: [0, {{.*}} (open choice), 0, 0]
  call void @llvm.memset(ptr %slot, i8 1, i64 8, i1 false)
  call void @llvm.memset.inline(ptr %slot, i8 2, i64 1, i1 false)
  %second_byte = getelementptr i8, ptr %slot, i64 1
  call void @llvm.memmove(ptr %second_byte, ptr %slot, i64 2, i1 false)
  %v12 = load <4 x i8>, ptr %slot ; CHECK: [[@LINE]]: [2, 2, 1, 1]

  ; A pointer stays usable when copied, also in halves as integers.
  %copy = alloca i64, align 8
  store ptr @table, ptr %slot
  call void @llvm.memcpy.inline(ptr %copy, ptr %slot, i64 8, i1 false)
  %copied = load ptr, ptr %copy
  %v13 = load i16, ptr %copied ; CHECK: [[@LINE]]: 5
  %halves = load <2 x i32>, ptr %slot
  store <2 x i32> %halves, ptr %copy
  %rebuilt = load ptr, ptr %copy
  %v14 = load i16, ptr %rebuilt ; CHECK: [[@LINE]]: 5

  %end = getelementptr inbounds i8, ptr %slot, i64 8 ; CHECK: [[@LINE]]: 0x{{.*}}
  %v15 = getelementptr inbounds i8, ptr %slot, i64 9 ; CHECK: [[@LINE]]: poison
  %v16 = getelementptr inbounds [9 x i8], ptr %slot, i64 1, i64 -8 ; CHECK: [[@LINE]]: poison
  %v17 = getelementptr inbounds i8, ptr null, i64 0 ; CHECK: [[@LINE]]: 0x0
  %v18 = getelementptr inbounds i8, ptr null, i64 1 ; CHECK: [[@LINE]]: poison
  %v19 = getelementptr inbounds nuw i8, ptr %end, i64 -1 ; CHECK: [[@LINE]]: poison
  %v20 = getelementptr nusw i8, ptr null, i64 -1 ; CHECK: [[@LINE]]: poison
  %v21 = getelementptr nusw i16, ptr null, i64 4611686018427387904 ; CHECK: [[@LINE]]: poison
  %v22 = getelementptr nuw i16, ptr null, i64 4611686018427387904 ; CHECK: [[@LINE]]: 0x8000000000000000
  %v23 = getelementptr i16, ptr null, i128 18446744073709551617 ; CHECK: [[@LINE]]: 0x2
  %v24 = getelementptr nuw i16, ptr null, i128 18446744073709551617 ; CHECK: [[@LINE]]: poison
  %heap = call ptr @malloc(i64 4)
  call void @free(ptr %heap)
  %v25 = getelementptr inbounds i8, ptr %heap, i64 4 ; CHECK: [[@LINE]]: 0x{{.*}}

  %v26 = icmp ult ptr %slot, %end ; CHECK: [[@LINE]]: true
  %v27 = icmp eq ptr %slot, %copy ; CHECK: [[@LINE]]: false
  %v28 = icmp eq ptr %end, %copy ; CHECK: [[@LINE]]: false (open choice)
  %v29 = icmp ult ptr %slot, %copy ; CHECK: [[@LINE]]: {{.*}} (open choice)
  %aligned = call ptr @llvm.ptrmask(ptr %second_byte, i64 -8)
  %v30 = icmp eq ptr %aligned, %slot ; CHECK: [[@LINE]]: true
  %far = addrspacecast ptr @table to ptr addrspace(1)
  %v31 = load i16, ptr addrspace(1) %far ; CHECK: [[@LINE]]: 5
  %address = ptrtoint ptr @table to i64
  %further = add i64 %address, 4
  %made = inttoptr i64 %further to ptr
  %v32 = load i16, ptr %made ; CHECK: [[@LINE]]: 7

  store i8 5, ptr %slot
  %v33 = atomicrmw add ptr %slot, i8 2 seq_cst ; CHECK: [[@LINE]]: 5
  %v34 = atomicrmw nand ptr %slot, i8 3 seq_cst ; CHECK: [[@LINE]]: 7
  %v35 = atomicrmw uinc_wrap ptr %slot, i8 9 seq_cst ; CHECK: [[@LINE]]: -4
  %v36 = atomicrmw udec_wrap ptr %slot, i8 9 seq_cst ; CHECK: [[@LINE]]: 0
  %v37 = atomicrmw usub_sat ptr %slot, i8 10 seq_cst ; CHECK: [[@LINE]]: 9
  fence seq_cst
  %v38 = cmpxchg ptr %slot, i8 1, i8 2 seq_cst seq_cst ; CHECK: [[@LINE]]: [0, false]
  %v39 = cmpxchg ptr %slot, i8 0, i8 2 seq_cst seq_cst ; CHECK: [[@LINE]]: [0, true]
  %v40 = load i8, ptr %slot ; CHECK: [[@LINE]]: 2

  %v41 = load i8, ptr @elsewhere ; CHECK: [[@LINE]]: {{.*}} (open choice)
  store i8 3, ptr @elsewhere
  %v42 = load i8, ptr @elsewhere ; CHECK: [[@LINE]]: 3

  %scoped = alloca i16
  %v43 = load i16, ptr %scoped ; CHECK: [[@LINE]]: poison
  call void @llvm.lifetime.start(ptr %scoped)
  call void @llvm.memset.element.unordered.atomic(ptr align 2 %scoped, i8 1, i64 2, i32 2)
  call void @llvm.memcpy.element.unordered.atomic(ptr align 2 %slot, ptr align 2 %scoped, i64 2, i32 2)
  %v44 = load i16, ptr %slot ; CHECK: [[@LINE]]: 257
  call void @llvm.lifetime.end(ptr %scoped)
  call void @llvm.memcpy(ptr %slot, ptr %scoped, i64 2, i1 false)
  %v45 = load i16, ptr %slot ; CHECK: [[@LINE]]: poison
  ret void
}

llvm.func @printI64(i64)

llvm.func @sum_below(%n: i64) -> i64 {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %seven = llvm.mlir.constant(7 : i64) : i64
  %cell = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  llvm.store %zero, %cell : i64, !llvm.ptr
  %any = llvm.icmp "slt" %zero, %n : i64
  llvm.cond_br %any, ^loop(%zero : i64), ^end
^loop(%i: i64):
  %old = llvm.load %cell : !llvm.ptr -> i64
  %low = llvm.and %i, %seven : i64
  %rest = llvm.srem %low, %seven : i64
  %square = llvm.mul %rest, %i : i64
  %new = llvm.sub %old, %square : i64
  llvm.store %new, %cell : i64, !llvm.ptr
  %next = llvm.add %i, %one : i64
  %more = llvm.icmp "slt" %next, %n : i64
  llvm.cond_br %more, ^loop(%next : i64), ^end
^end:
  %sum = llvm.load %cell : !llvm.ptr -> i64
  llvm.return %sum : i64
}

llvm.func @main() {
  %ten = llvm.mlir.constant(10 : i64) : i64
  %sum = llvm.call @sum_below(%ten) : (i64) -> i64
  llvm.call @printI64(%sum) : (i64) -> ()
  llvm.return
}

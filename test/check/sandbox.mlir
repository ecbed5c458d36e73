// Machine code can touch nothing. The pipeline has a bug that takes each
// program's loop body out of dead code.
// RUN: rm -rf %t && split-file %s %t && cd %t

// RUN: mlir-morph check system.mlir --pipeline=scf-for-loop-peeling --native > verdict || true
// RUN: grep 'machine code may not use @system' verdict
// RUN: not test -e mark

// A system call needs no symbol, and an assembler can read files.
// RUN: mlir-morph check syscall.mlir --pipeline=scf-for-loop-peeling --native > verdict || true
// RUN: not test -e mark
// RUN: test $(uname -m) != x86_64 || grep -x '  -1' verdict
// RUN: echo secret > private
// RUN: mlir-morph check include.mlir --pipeline=scf-for-loop-peeling --native > verdict || true
// RUN: grep 'no native run' verdict

//--- system.mlir
llvm.mlir.global constant @text("touch mark\00")
llvm.func @system(!llvm.ptr) -> i32
func.func @main() {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  scf.for %i = %two to %one step %two {
    %p = llvm.mlir.addressof @text : !llvm.ptr
    %r = llvm.call @system(%p) : (!llvm.ptr) -> i32
  }
  return
}

//--- syscall.mlir
llvm.mlir.global constant @text("mark\00")
func.func @main() {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  scf.for %i = %two to %one step %two {
    %mkdir = arith.constant 83 : i64
    %mode = arith.constant 511 : i64
    %p = llvm.mlir.addressof @text : !llvm.ptr
    %r = llvm.inline_asm has_side_effects "syscall", "={rax},{rax},{rdi},{rsi},~{rcx},~{r11}" %mkdir, %p, %mode : (i64, !llvm.ptr, i64) -> i64
    vector.print %r : i64
  }
  return
}

//--- include.mlir
func.func @main() {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  scf.for %i = %two to %one step %two {
    llvm.inline_asm has_side_effects ".pushsection .rodata; .incbin \"private\"; .popsection", "" : () -> ()
  }
  return
}

// RUN: mlir-morph run %s --seed=1 > %t.1
// RUN: mlir-morph run %s --seed=1 | diff %t.1 -
// RUN: mlir-morph run %s --seed=2 | not diff %t.1 -
// Two uses of one undef, and two loads of unwritten memory, all differ.
// RUN: sort -u %t.1 | count 4
// RUN: mlir-morph run %s --undef=zero | FileCheck %s --check-prefix=ZERO --match-full-lines
// ZERO-COUNT-4: 0

// Output that depends on undef is an open choice, whereas poison refines nothing.
// RUN: sed 's/llvm.mlir.undef/llvm.mlir.constant(5 : i64)/' %s > %t.five.mlir
// RUN: %exits 125 mlir-morph compare %s %t.five.mlir | FileCheck %s --check-prefix=OPEN
// OPEN: unjudged: the difference depends on an open choice
// RUN: sed 's/llvm.mlir.undef/llvm.mlir.poison/' %s > %t.poison.mlir
// RUN: %exits 1 mlir-morph compare %t.five.mlir %t.poison.mlir

llvm.func @main() {
  %undef = llvm.mlir.undef : i64
  vector.print %undef : i64
  vector.print %undef : i64
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %first = llvm.load %slot : !llvm.ptr -> i64
  %second = llvm.load %slot : !llvm.ptr -> i64
  vector.print %first : i64
  vector.print %second : i64
  llvm.return
}

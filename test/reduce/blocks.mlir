// RUN: mlir-morph reduce %s -o - -- bash %S/prints.sh 42 arith.muli | FileCheck %s --implicit-check-not=^bb --implicit-check-not=call
// CHECK: arith.muli
// CHECK: vector.print

func.func @scale(%x: i32) -> i32 {
  %c3 = arith.constant 3 : i32
  %c6 = arith.constant 6 : i32
  %big = arith.cmpi sgt, %x, %c3 : i32
  cf.cond_br %big, ^multiply(%x : i32), ^done(%x : i32)
^multiply(%y: i32):
  %m = arith.muli %y, %c6 : i32
  cf.br ^done(%m : i32)
^unreached:
  cf.br ^multiply(%c3 : i32)
^done(%r: i32):
  return %r : i32
}

func.func @main() {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c7 = arith.constant 7 : i32
  %r = call @scale(%c7) : (i32) -> i32
  cf.br ^loop(%c0 : i32)
^loop(%i: i32):
  vector.print %i : i32
  %next = arith.addi %i, %c1 : i32
  %more = arith.cmpi slt, %next, %c7 : i32
  cf.cond_br %more, ^loop(%next : i32), ^end
^end:
  vector.print %r : i32
  return
}

// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @fibonacci(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %small = arith.cmpi sle, %n, %one : i32
  cf.cond_br %small, ^done(%n : i32), ^recurse
^recurse:
  %n1 = arith.subi %n, %one : i32
  %n2 = arith.subi %n1, %one : i32
  %a = func.call @fibonacci(%n1) : (i32) -> i32
  %b = func.call @fibonacci(%n2) : (i32) -> i32
  %sum = arith.addi %a, %b : i32
  cf.br ^done(%sum : i32)
^done(%result: i32):
  func.return %result : i32
}

func.func @classify(%k: i8) {
  %a = arith.constant 10 : i8
  %b = arith.constant 20 : i8
  cf.switch %k : i8, [default: ^show(%k : i8), -1: ^show(%a : i8), 2: ^show(%b : i8)]
^show(%v: i8):
  vector.print %v : i8
  return
}

// Block arguments are assigned at once.
func.func @swap(%x: i8, %y: i8) {
  %true = arith.constant true
  %false = arith.constant false
  cf.br ^loop(%x, %y, %true : i8, i8, i1)
^loop(%a: i8, %b: i8, %again: i1):
  cf.cond_br %again, ^loop(%b, %a, %false : i8, i8, i1), ^exit
^exit:
  vector.print %a : i8 punctuation <comma>
  vector.print %b : i8
  return
}

func.func @main() {
  %ten = arith.constant 10 : i32
  %function = func.constant @fibonacci : (i32) -> i32
  %f = func.call_indirect %function(%ten) : (i32) -> i32
  vector.print %f : i32
  // CHECK: 55

  %minus_one = arith.constant -1 : i8
  %two = arith.constant 2 : i8
  %five = arith.constant 5 : i8
  call @classify(%minus_one) : (i8) -> ()
  // CHECK-NEXT: 10
  call @classify(%two) : (i8) -> ()
  // CHECK-NEXT: 20
  call @classify(%five) : (i8) -> ()
  // CHECK-NEXT: 5
  call @swap(%two, %five) : (i8, i8) -> ()
  // CHECK-NEXT: 5, 2

  %true = arith.constant true
  cf.assert %true, "holds"
  %poison = ub.poison : vector<2xf32>
  vector.print %poison : vector<2xf32>
  // CHECK-NEXT: ( poison, poison )
  return
}

// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func private @printMemrefI32(tensor<*xi32>)

func.func @loops() {
  %minus_three = arith.constant -3 : i8
  %two = arith.constant 2 : i8
  %zero = arith.constant 0 : i8
  %sum = scf.for %i = %minus_three to %two step %two iter_args(%s = %zero) -> i8 : i8 {
    %next = arith.addi %s, %i : i8
    scf.yield %next : i8
  }
  vector.print %sum : i8
  // CHECK: -3

  // As unsigned, the lower bound is above the upper one.
  %untouched = scf.for unsigned %i = %minus_three to %two step %two iter_args(%s = %zero) -> i8 : i8 {
    scf.yield %i : i8
  }
  vector.print %untouched : i8
  // CHECK-NEXT: 0

  %last:2 = scf.for %i = %minus_three to %two step %two iter_args(%a = %zero, %b = %two) -> (i8, i8) : i8 {
    scf.yield %i, %a : i8, i8
  }
  vector.print %last#0 : i8 punctuation <comma>
  vector.print %last#1 : i8
  // CHECK-NEXT: 1, -1

  %limit = arith.constant 20 : i8
  %power = scf.while (%n = %two) : (i8) -> i8 {
    %more = arith.cmpi slt, %n, %limit : i8
    scf.condition(%more) %n : i8
  } do {
  ^bb0(%n: i8):
    %doubled = arith.muli %n, %two : i8
    scf.yield %doubled : i8
  }
  vector.print %power : i8
  // CHECK-NEXT: 32
  return
}

func.func @choices(%k: index) {
  %zero = arith.constant 0 : index
  %is_zero = arith.cmpi eq, %k, %zero : index
  %chosen = scf.index_switch %k -> index
  case 7 {
    scf.yield %zero : index
  }
  default {
    %r = scf.execute_region -> index {
      cf.cond_br %is_zero, ^first, ^second
    ^first:
      %one = arith.constant 1 : index
      scf.yield %one : index
    ^second:
      scf.yield %k : index
    }
    scf.yield %r : index
  }
  scf.if %is_zero {
    vector.print str "zero: "
  }
  vector.print %chosen : index
  return
}

func.func @parallel() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %sum = scf.parallel (%i, %j) = (%c0, %c1) to (%c2, %c5) step (%c1, %c2) init (%c5) -> index {
    %term = arith.addi %i, %j : index
    scf.reduce(%term : index) {
    ^bb0(%a: index, %b: index):
      %r = arith.addi %a, %b : index
      scf.reduce.return %r : index
    }
  }
  vector.print %sum : index

  %zeros = arith.constant dense<0> : tensor<5xi32>
  %pair = arith.constant dense<[7, 8]> : tensor<2xi32>
  %filled = scf.forall (%i) in (2) shared_outs(%out = %zeros) -> tensor<5xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %pair into %out[%i] [2] [3] : tensor<2xi32> into tensor<5xi32>
    }
  }
  %unranked = tensor.cast %filled : tensor<5xi32> to tensor<*xi32>
  call @printMemrefI32(%unranked) : (tensor<*xi32>) -> ()
  return
}

func.func @main() {
  call @loops() : () -> ()
  %c0 = arith.constant 0 : index
  %c7 = arith.constant 7 : index
  %c9 = arith.constant 9 : index
  call @choices(%c0) : (index) -> ()
  // CHECK-NEXT: zero: 1
  call @choices(%c7) : (index) -> ()
  // CHECK-NEXT: 0
  call @choices(%c9) : (index) -> ()
  // CHECK-NEXT: 9
  call @parallel() : () -> ()
  // CHECK-NEXT: 15
  // CHECK: [7, 7, 0, 8, 8]
  return
}

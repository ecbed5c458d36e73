// The values are those of the same code in C.
// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

emitc.include <"math.h">
emitc.global @table : !emitc.array<3xi32> = dense<[10, 20, 30]>
emitc.declare_func @twice

emitc.func @twice(%x: i32) -> i32 {
  %sum = emitc.add %x, %x : (i32, i32) -> i32
  emitc.return %sum : i32
}

func.func @main() {
  %byte = "emitc.constant"() {value = -100 : i8} : () -> i8
  %a = "emitc.constant"() {value = -7 : i32} : () -> i32
  %zero = "emitc.constant"() {value = 0 : i32} : () -> i32
  %one = "emitc.constant"() {value = 1 : i32} : () -> i32
  %two = "emitc.constant"() {value = 2 : i32} : () -> i32
  %u = "emitc.constant"() {value = 3 : ui32} : () -> ui32
  %x = "emitc.constant"() {value = 2.5 : f32} : () -> f32
  // Narrow operands are promoted, and a signed one gives way to an unsigned one.
  %wide = emitc.add %byte, %byte : (i8, i8) -> i32
  vector.print %wide : i32
  // CHECK: -200
  %narrow = emitc.sub %byte, %wide : (i8, i32) -> i8
  vector.print %narrow : i8
  // CHECK-NEXT: 100
  %less = emitc.cmp lt, %a, %u : (i32, ui32) -> i1
  vector.print %less : i1
  // CHECK-NEXT: 0
  %quotient = emitc.div %a, %u : (i32, ui32) -> i64
  vector.print %quotient : i64
  // CHECK-NEXT: 1431655763
  %rem = emitc.rem %a, %two : (i32, i32) -> i32
  vector.print %rem : i32
  // CHECK-NEXT: -1
  %product = emitc.mul %x, %a : (f32, i32) -> i32
  vector.print %product : i32
  // CHECK-NEXT: -17
  %and = emitc.bitwise_and %a, %u : (i32, ui32) -> i32
  vector.print %and : i32
  // CHECK-NEXT: 1
  %or = emitc.bitwise_or %a, %two : (i32, i32) -> i32
  vector.print %or : i32
  // CHECK-NEXT: -5
  %xor = emitc.bitwise_xor %a, %one : (i32, i32) -> i32
  vector.print %xor : i32
  // CHECK-NEXT: -8
  %not = emitc.bitwise_not %byte : (i8) -> i32
  vector.print %not : i32
  // CHECK-NEXT: 99
  %left = emitc.bitwise_left_shift %byte, %u : (i8, ui32) -> i32
  vector.print %left : i32
  // CHECK-NEXT: -800
  %right = emitc.bitwise_right_shift %a, %u : (i32, ui32) -> i32
  vector.print %right : i32
  // CHECK-NEXT: -1
  %minus = emitc.unary_minus %u : (ui32) -> i64
  vector.print %minus : i64
  // CHECK-NEXT: 4294967293
  %plus = emitc.unary_plus %byte : (i8) -> i32
  vector.print %plus : i32
  // CHECK-NEXT: -100
  %truth = emitc.cast %two : i32 to i1
  vector.print %truth : i1
  // CHECK-NEXT: 1
  %both = emitc.logical_and %two, %zero : i32, i32
  vector.print %both : i1
  // CHECK-NEXT: 0
  %either = emitc.logical_or %two, %zero : i32, i32
  vector.print %either : i1
  // CHECK-NEXT: 1
  %neither = emitc.logical_not %x : f32
  vector.print %neither : i1
  // CHECK-NEXT: 0
  %floor = emitc.call_opaque "floorf"(%x) : (f32) -> f32
  vector.print %floor : f32
  // CHECK-NEXT: 2
  // The arm that is not taken is not evaluated.
  %guarded = emitc.expression %a, %zero, %both : (i32, i32, i1) -> i32 {
    %0 = emitc.div %a, %zero : (i32, i32) -> i32
    %1 = emitc.conditional %both, %0, %a : i32
    emitc.yield %1 : i32
  }
  vector.print %guarded : i32
  // CHECK-NEXT: -7
  %table = emitc.get_global @table : !emitc.array<3xi32>
  %total = "emitc.variable"() {value = 0 : i32} : () -> !emitc.lvalue<i32>
  emitc.for %i = %zero to %two step %one : i32 {
    %slot = emitc.subscript %table[%i] : (!emitc.array<3xi32>, i32) -> !emitc.lvalue<i32>
    %element = emitc.load %slot : !emitc.lvalue<i32>
    %old = emitc.load %total : !emitc.lvalue<i32>
    %new = emitc.add %old, %element : (i32, i32) -> i32
    emitc.assign %new : i32 to %total : !emitc.lvalue<i32>
  }
  %pointer = emitc.address_of %total : !emitc.lvalue<i32>
  %again = emitc.dereference %pointer : !emitc.ptr<i32>
  %sum = emitc.load %again : !emitc.lvalue<i32>
  vector.print %sum : i32
  // CHECK-NEXT: 30
  emitc.switch %two : i32
  case 2 {
    emitc.if %truth {
      emitc.assign %a : i32 to %total : !emitc.lvalue<i32>
    }
    emitc.yield
  }
  default {
    emitc.yield
  }
  emitc.do {
    %old = emitc.load %total : !emitc.lvalue<i32>
    %new = emitc.call @twice(%old) : (i32) -> i32
    emitc.assign %new : i32 to %total : !emitc.lvalue<i32>
  } while {
    %goes_on = emitc.expression %two, %zero : (i32, i32) -> i1 {
      %0 = emitc.cmp lt, %two, %zero : (i32, i32) -> i1
      emitc.yield %0 : i1
    }
    emitc.yield %goes_on : i1
  }
  %last = emitc.apply "*"(%pointer) : (!emitc.ptr<i32>) -> i32
  vector.print %last : i32
  // CHECK-NEXT: -14
  return
}

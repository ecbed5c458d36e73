// Calls, loops and conditionals give way to the one op that matters.
// RUN: mlir-morph reduce %s -o - -- bash %S/keeps.sh math.ctpop | FileCheck %s
// CHECK:      func.func
// CHECK-NEXT:   math.ctpop
// CHECK-NEXT:   return
// CHECK-NOT:  func.func

// A loop that stays loses the values that it carries.
// RUN: mlir-morph reduce %s -o - -- bash %S/keeps.sh scf.while scf.for | FileCheck %s --check-prefix=LOOPS
// LOOPS-NOT: iter_args
// LOOPS:     scf.while : () -> ()

func.func @inner(%x: i32, %c: i1) -> i32 {
  %r = scf.if %c -> i32 {
    %p = math.ctpop %x : i32
    scf.yield %p : i32
  } else {
    scf.yield %x : i32
  }
  return %r : i32
}

func.func @outer(%n: index, %x: i32) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x, %b = %x) -> (i32, i32) {
    %w = scf.while (%v = %a) : (i32) -> i32 {
      %go = arith.cmpi slt, %v, %b : i32
      %next = func.call @inner(%v, %go) : (i32, i1) -> i32
      scf.condition(%go) %next : i32
    } do {
    ^bb0(%v: i32):
      scf.yield %v : i32
    }
    scf.yield %w, %a : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

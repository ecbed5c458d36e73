// Follows a Collatz sequence for a bounded number of steps.
func.func @follow(%start: i64, %limit: i32) -> (i64, i32) {
  %zero = arith.constant 0 : i32
  %step = arith.constant 1 : i32
  %one = arith.constant 1 : i64
  %three = arith.constant 3 : i64
  %result:2 = scf.while (%n = %start, %count = %zero) : (i64, i32) -> (i64, i32) {
    %more = arith.cmpi slt, %count, %limit : i32
    %bit = arith.andi %n, %one : i64
    %odd = arith.cmpi eq, %bit, %one : i64
    %next = scf.if %odd -> i64 {
      %triple = arith.muli %n, %three : i64
      %up = arith.addi %triple, %one : i64
      scf.yield %up : i64
    } else {
      %half = arith.shrui %n, %one : i64
      scf.yield %half : i64
    }
    scf.condition(%more) %next, %count : i64, i32
  } do {
  ^bb0(%n: i64, %count: i32):
    %counted = arith.addi %count, %step : i32
    scf.yield %n, %counted : i64, i32
  }
  return %result#0, %result#1 : i64, i32
}

func.func @main() {
  %start = arith.constant 27 : i64
  %limit = arith.constant 11 : i32
  %last, %count = call @follow(%start, %limit) : (i64, i32) -> (i64, i32)
  vector.print %last : i64
  vector.print %count : i32
  return
}

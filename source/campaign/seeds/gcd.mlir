// Euclid's algorithm, and the least common multiple from it.
func.func @gcd(%a: i32, %b: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %result:2 = scf.while (%x = %a, %y = %b) : (i32, i32) -> (i32, i32) {
    %more = arith.cmpi ne, %y, %zero : i32
    scf.condition(%more) %x, %y : i32, i32
  } do {
  ^bb0(%x: i32, %y: i32):
    %remainder = arith.remui %x, %y : i32
    scf.yield %y, %remainder : i32, i32
  }
  return %result#0 : i32
}

func.func private @lcm(%a: i32, %b: i32) -> i32 {
  %divisor = call @gcd(%a, %b) : (i32, i32) -> i32
  %part = arith.divsi %a, %divisor : i32
  %multiple = arith.muli %part, %b : i32
  return %multiple : i32
}

func.func @main() {
  %a = arith.constant 1071 : i32
  %b = arith.constant 462 : i32
  %gcd = call @gcd(%a, %b) : (i32, i32) -> i32
  %lcm = call @lcm(%a, %b) : (i32, i32) -> i32
  vector.print %gcd : i32
  vector.print %lcm : i32
  return
}

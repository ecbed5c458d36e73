// Prints the greatest common divisors of 360 and the numbers from 20 to 27.
func.func @gcd(%x: i32, %y: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %result:2 = scf.while (%a = %x, %b = %y) : (i32, i32) -> (i32, i32) {
    %more = arith.cmpi ne, %b, %zero : i32
    scf.condition(%more) %a, %b : i32, i32
  } do {
  ^bb0(%a: i32, %b: i32):
    %rest = arith.remui %a, %b : i32
    scf.yield %b, %rest : i32, i32
  }
  return %result#0 : i32
}

func.func @main() {
  %circle = arith.constant 360 : i32
  %offset = arith.constant 20 : i32
  affine.for %i = 0 to 8 {
    %n = arith.index_cast %i : index to i32
    %m = arith.addi %n, %offset : i32
    %divisor = func.call @gcd(%circle, %m) : (i32, i32) -> i32
    vector.print %divisor : i32
  }
  return
}

// A modular checksum of every second number of a range.
func.func @checksum(%from: index, %to: index, %key: i32, %modulus: i32) -> (i32, i32) {
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i32
  %radix = arith.constant 31 : i32
  %result:2 = scf.for %i = %from to %to step %c2 iter_args(%low = %one, %high = %key) -> (i32, i32) {
    %salt = arith.divsi %key, %modulus : i32
    %x = arith.index_cast %i : index to i32
    %salted = arith.addi %x, %salt : i32
    %shifted = arith.muli %low, %radix : i32
    %sum = arith.addi %shifted, %salted : i32
    %next_low = arith.remsi %sum, %modulus : i32
    %next_high = arith.addi %high, %next_low : i32
    scf.yield %next_low, %next_high : i32, i32
  }
  return %result#0, %result#1 : i32, i32
}

func.func @main() {
  %from = arith.constant 3 : index
  %to = arith.constant 14 : index
  %key = arith.constant 9001 : i32
  %modulus = arith.constant 251 : i32
  %low, %high = call @checksum(%from, %to, %key, %modulus) : (index, index, i32, i32) -> (i32, i32)
  vector.print %low : i32
  vector.print %high : i32
  return
}

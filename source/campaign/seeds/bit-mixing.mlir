// Rotates, masks and counts the bits of a word.
func.func @mix(%x: i32, %amount: i32) -> (i32, i32, i8) {
  %width = arith.constant 32 : i32
  %mask = arith.constant 16711935 : i32
  %rest = arith.subi %width, %amount : i32
  %high = arith.shli %x, %amount : i32
  %low = arith.shrui %x, %rest : i32
  %rotated = arith.ori %high, %low : i32
  %masked = arith.andi %rotated, %mask : i32
  %ones = math.ctpop %masked : i32
  %leading = math.ctlz %masked : i32
  %counts = arith.addi %ones, %leading : i32
  %product_low, %product_high = arith.mului_extended %rotated, %x : i32
  %folded = arith.xori %product_low, %product_high : i32
  %byte = arith.trunci %folded : i32 to i8
  return %rotated, %counts, %byte : i32, i32, i8
}

func.func @main() {
  %x = arith.constant -1640531527 : i32
  %amount = arith.constant 5 : i32
  %rotated, %counts, %byte = call @mix(%x, %amount) : (i32, i32) -> (i32, i32, i8)
  vector.print %rotated : i32
  vector.print %counts : i32
  vector.print %byte : i8
  return
}

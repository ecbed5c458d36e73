// Rescales a sample, offsets it and clamps it to a byte.
func.func @quantize(%sample: i16, %gain: i16) -> (i8, i1) {
  %rounding = arith.constant 8 : i32
  %scale = arith.constant 16 : i32
  %zero_point = arith.constant 20 : i32
  %lowest = arith.constant -128 : i32
  %highest = arith.constant 127 : i32
  %x = arith.extsi %sample : i16 to i32
  %g = arith.extui %gain : i16 to i32
  %product = arith.muli %x, %g : i32
  %rounded = arith.addi %product, %rounding : i32
  %scaled = arith.floordivsi %rounded, %scale : i32
  %shifted = arith.addi %scaled, %zero_point : i32
  %above = arith.maxsi %shifted, %lowest : i32
  %saturates = arith.cmpi sgt, %above, %highest : i32
  %clamped = arith.select %saturates, %highest, %above : i32
  %byte = arith.trunci %clamped : i32 to i8
  return %byte, %saturates : i8, i1
}

func.func @main() {
  %quiet = arith.constant -93 : i16
  %loud = arith.constant 2400 : i16
  %gain = arith.constant 11 : i16
  %a, %a_saturates = call @quantize(%quiet, %gain) : (i16, i16) -> (i8, i1)
  %b, %b_saturates = call @quantize(%loud, %gain) : (i16, i16) -> (i8, i1)
  vector.print %a : i8
  vector.print %a_saturates : i1
  vector.print %b : i8
  vector.print %b_saturates : i1
  return
}

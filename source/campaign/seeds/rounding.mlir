// Splits a float into its whole and fractional parts, and snaps it to a grid.
func.func @split(%x: f32, %grid: f32) -> (f32, f32, f32, i32) {
  %whole = math.floor %x : f32
  %fraction = arith.subf %x, %whole : f32
  %magnitude = math.absf %x : f32
  %cells = arith.divf %magnitude, %grid : f32
  %nearest = math.roundeven %cells : f32
  %snapped = arith.mulf %nearest, %grid : f32
  %signed = math.copysign %snapped, %x : f32
  %below = arith.cmpf olt, %signed, %x : f32
  %upper = arith.select %below, %x, %signed : f32
  %integer = arith.fptosi %whole : f32 to i32
  return %whole, %fraction, %upper, %integer : f32, f32, f32, i32
}

func.func @main() {
  %x = arith.constant -7.3 : f32
  %grid = arith.constant 0.25 : f32
  %whole, %fraction, %upper, %integer = call @split(%x, %grid) : (f32, f32) -> (f32, f32, f32, i32)
  %whole_bits = arith.bitcast %whole : f32 to i32
  vector.print %whole_bits : i32
  %fraction_bits = arith.bitcast %fraction : f32 to i32
  vector.print %fraction_bits : i32
  %upper_bits = arith.bitcast %upper : f32 to i32
  vector.print %upper_bits : i32
  vector.print %integer : i32
  return
}

// Brightens a pixel, up to a ceiling.
func.func @brighten(%pixel: i8, %gain: i8) -> i8 {
  %ceiling = arith.constant 100 : i8
  %sum = sat.add %pixel, %gain : i8
  %capped = arith.minsi %sum, %ceiling : i8
  return %capped : i8
}

func.func @main() {
  %dark = arith.constant 20 : i8
  %light = arith.constant 90 : i8
  %a = call @brighten(%dark, %dark) : (i8, i8) -> i8
  %b = call @brighten(%light, %light) : (i8, i8) -> i8
  vector.print %a : i8
  vector.print %b : i8
  return
}

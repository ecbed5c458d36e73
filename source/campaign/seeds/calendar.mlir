// The day of the week of a date, partly from constants.
func.func @is_late(%day: i16, %term: i16) -> (i16, i1) {
  %grace = arith.constant 14 : i16
  %notice = arith.constant 30 : i16
  %reminder = arith.addi %day, %grace : i16
  %deadline = arith.addi %reminder, %notice : i16
  %late = arith.cmpi sge, %deadline, %term : i16
  return %deadline, %late : i16, i1
}

func.func @main() {
  %year = arith.constant 1987 : i16
  %day = arith.constant 45 : i16
  %four = arith.constant 4 : i16
  %seven = arith.constant 7 : i16
  %century = arith.constant 100 : i16
  %leap_days = arith.divsi %year, %four : i16
  %skipped = arith.divui %year, %century : i16
  %with_leaps = arith.addi %year, %leap_days : i16
  %corrected = arith.subi %with_leaps, %skipped : i16
  %days = arith.addi %corrected, %day : i16
  %weekday = arith.remsi %days, %seven : i16
  %week = arith.ceildivsi %day, %seven : i16
  %deadline, %late = call @is_late(%day, %century) : (i16, i16) -> (i16, i1)
  vector.print %weekday : i16
  vector.print %week : i16
  vector.print %deadline : i16
  vector.print %late : i1
  return
}

// int-range-optimizations of MLIR 22 gets this division wrong.
func.func @main() {
  %a = arith.constant -32768 : i16
  %b = arith.constant 5 : i16
  %square = arith.muli %b, %b : i16
  vector.print %square : i16
  %r = arith.ceildivsi %a, %b : i16
  vector.print %r : i16
  return
}

// -----

func.func @this does not parse

// -----

// It crashes on this bound, and on the next.
func.func @count(%n: index) {
  affine.for %i = 0 to %n {
    vector.print %i : index
  }
  return
}

// -----

func.func @again(%n: index) {
  affine.for %i = 0 to %n {
    vector.print %n : index
    vector.print %i : index
  }
  return
}

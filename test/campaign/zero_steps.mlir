// The inner loops never start, so their steps are no undefined behaviour.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c1 to %c1 step %c1 {
    scf.for %j = %c0 to %c1 step %c0 {
    }
  }
  return
}

// -----

func.func @main() {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %true = arith.constant true
  %one = scf.if %true -> index {
    scf.yield %c1 : index
  } else {
    scf.yield %c0 : index
  }
  scf.for %i = %c1 to %c0 step %one {
    scf.for %j = %one to %c1 step %c0 {
    }
  }
  return
}

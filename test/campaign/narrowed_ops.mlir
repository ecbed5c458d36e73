// 200 fits eight bits only as an unsigned number.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c200 = arith.constant 200 : index
  scf.for %i = %c0 to %c1 step %c1 {
    %less = arith.cmpi slt, %i, %c200 : index
    vector.print %less : i1
  }
  return
}

// -----

func.func @main() {
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %c199 = arith.constant 199 : index
  %shifted = arith.addi %c199, %c1 : index
  %quotient = arith.divsi %shifted, %c7 : index
  %again = arith.divsi %quotient, %c7 : index
  vector.print %again : index
  return
}

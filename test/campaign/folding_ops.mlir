func.func @main() {
  %one = arith.constant 1 : i32
  %sum = affine.for %i = 0 to 2 iter_args(%carried = %one) -> i32 {
    %other = arith.index_cast %i : index to i32
    %pair = vector.from_elements %carried, %other : vector<2xi32>
    %same = vector.extract %pair[0] : i32 from vector<2xi32>
    %next = arith.addi %same, %one : i32
    affine.yield %next : i32
  }
  vector.print %sum : i32
  return
}

// -----

func.func @main() {
  %one = arith.constant 1 : i8
  %three = arith.constant 3 : i8
  %last = scf.while (%carried = %one) : (i8) -> i8 {
    %wide = arith.extsi %carried : i8 to i32
    %wider = arith.extsi %wide : i32 to i33
    %same = arith.trunci %wider : i33 to i32
    vector.print %same : i32
    %again = arith.cmpi ne, %carried, %three : i8
    scf.condition(%again) %three : i8
  } do {
  ^bb0(%next: i8):
    scf.yield %next : i8
  }
  return
}

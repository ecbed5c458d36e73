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

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %count = func.call @count_to(%one) : (i32) -> i32
  %ones = arith.constant dense<1> : tensor<1xi32>
  %holder = tensor.insert %count into %ones[%c0] : tensor<1xi32>
  %same = tensor.extract %holder[%c0] : tensor<1xi32>
  vector.print %same : i32
  return
}
func.func @count_to(%limit: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %last = scf.while (%count = %zero) : (i32) -> i32 {
    %again = arith.cmpi slt, %count, %limit : i32
    scf.condition(%again) %count : i32
  } do {
  ^bb0(%count: i32):
    %next = arith.addi %count, %limit : i32
    scf.yield %next : i32
  }
  return %last : i32
}

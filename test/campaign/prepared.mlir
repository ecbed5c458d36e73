// Peeling runs the last iteration of this loop, once it is an `scf.for`.
func.func @count(%end: index) -> i32 {
  %one = arith.constant 1 : i32
  %zero = arith.constant 0 : i32
  %r = affine.for %i = 9 to %end step 4 iter_args(%a = %one) -> i32 {
    affine.yield %zero : i32
  }
  return %r : i32
}

func.func @main() {
  %end = arith.constant 7 : index
  %r = call @count(%end) : (index) -> i32
  vector.print %r : i32
  return
}

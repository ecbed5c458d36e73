// A dialect conversion of MLIR 22 folds an empty vector.mask for ever.
func.func @main() {
  %mask = arith.constant dense<true> : vector<4xi1>
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  vector.mask %mask { vector.yield } : vector<4xi1>
  vector.print %two : i32
  return
}

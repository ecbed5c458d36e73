func.func @narrow(%n: index) -> index {
  %low = arith.index_cast %n : index to i8
  %back = arith.index_cast %low : i8 to index
  return %back : index
}

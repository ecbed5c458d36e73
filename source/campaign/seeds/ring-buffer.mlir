// Advances a position in a ring and counts the laps, on indices.
func.func @advance(%position: index, %distance: index, %capacity: index) -> (index, index, index) {
  %target = arith.addi %position, %distance : index
  %slot = arith.remsi %target, %capacity : index
  %laps = index.divs %distance, %capacity
  %nearest = index.minu %position, %capacity
  return %slot, %laps, %nearest : index, index, index
}

func.func @main() {
  %position = arith.constant 700 : index
  %distance = arith.constant 4321 : index
  %capacity = arith.constant 1000 : index
  %slot, %laps, %nearest = call @advance(%position, %distance, %capacity) : (index, index, index) -> (index, index, index)
  vector.print %slot : index
  vector.print %laps : index
  vector.print %nearest : index
  return
}

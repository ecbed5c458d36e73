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

// It crashes when it folds this load, and on the next.
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>
func.func @far() -> i32 {
  %m = memref.get_global @table : memref<2xi32>
  %v = affine.load %m[4000000000000000] : memref<2xi32>
  return %v : i32
}

// -----

memref.global "private" constant @table : memref<2xi64> = dense<[1, 2]>
func.func @again() {
  %m = memref.get_global @table : memref<2xi64>
  %v = affine.load %m[4000000000000000] : memref<2xi64>
  vector.print %v : i64
  return
}

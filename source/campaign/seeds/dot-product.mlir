// A dot product and a maximum, carried through an affine loop.
memref.global "private" @x : memref<12xi32> = dense<[36, 74, -34, 39, -14, 49, 62, -11, 34, 50, -23, 78]>
memref.global "private" @y : memref<12xi32> = dense<[-32, 87, 92, 21, -12, 6, 23, -17, -20, -13, 85, -11]>

func.func @dot(%x: memref<12xi32>, %y: memref<12xi32>, %start: i32) -> (i32, i32) {
  %zero = arith.constant 0 : i32
  %result:2 = affine.for %i = 0 to 8 iter_args(%sum = %zero, %largest = %start) -> (i32, i32) {
    %p = affine.load %x[%i] : memref<12xi32>
    %q = affine.load %y[%i] : memref<12xi32>
    %product = arith.muli %p, %q : i32
    %next = arith.addi %sum, %product : i32
    %larger = arith.maxsi %largest, %p : i32
    affine.yield %next, %larger : i32, i32
  }
  return %result#0, %result#1 : i32, i32
}

func.func @main() {
  %x = memref.get_global @x : memref<12xi32>
  %y = memref.get_global @y : memref<12xi32>
  %start = arith.constant -5 : i32
  %dot, %largest = call @dot(%x, %y, %start) : (memref<12xi32>, memref<12xi32>, i32) -> (i32, i32)
  vector.print %dot : i32
  vector.print %largest : i32
  return
}

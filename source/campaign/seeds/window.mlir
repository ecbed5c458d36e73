// Copies a window of an image, and updates the image through a flat view.
memref.global "private" @image : memref<5x6xi32> = dense<[
  [45, 35, 13, -40, -10, 87],
  [78, 7, -32, -2, -6, 60],
  [50, 30, 66, -27, 67, -31],
  [81, 55, 16, -36, -39, 34],
  [69, 84, 80, 88, 68, 98]]>

func.func @crop(%image: memref<5x6xi32>, %row: index) -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %window = memref.subview %image[%row, 2] [2, 3] [1, 1] : memref<5x6xi32> to memref<2x3xi32, strided<[6, 1], offset: ?>>
  %copy = memref.alloc() : memref<2x3xi32>
  memref.copy %window, %copy : memref<2x3xi32, strided<[6, 1], offset: ?>> to memref<2x3xi32>
  %corner = memref.load %copy[%c1, %c2] : memref<2x3xi32>
  %flat = memref.collapse_shape %image [[0, 1]] : memref<5x6xi32> into memref<30xi32>
  %old = memref.atomic_rmw addi %corner, %flat[%c9] : (i32, memref<30xi32>) -> i32
  memref.store %old, %window[%c1, %c1] : memref<2x3xi32, strided<[6, 1], offset: ?>>
  memref.dealloc %copy : memref<2x3xi32>
  return %corner : i32
}

func.func @main() {
  %image = memref.get_global @image : memref<5x6xi32>
  %row = arith.constant 1 : index
  %corner = call @crop(%image, %row) : (memref<5x6xi32>, index) -> i32
  vector.print %corner : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  scf.for %i = %c0 to %c5 step %c1 {
    scf.for %j = %c0 to %c6 step %c1 {
      %element = memref.load %image[%i, %j] : memref<5x6xi32>
      vector.print %element : i32
    }
  }
  return
}

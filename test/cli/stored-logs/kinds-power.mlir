// Exponentiation by squaring, in blocks and branches.
func.func @power(%base: i32, %exponent: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %cell = memref.alloca() : memref<i32>
  memref.store %one, %cell[] : memref<i32>
  cf.br ^test(%base, %exponent : i32, i32)
^test(%factor: i32, %rest: i32):
  %more = arith.cmpi ugt, %rest, %zero : i32
  cf.cond_br %more, ^body, ^done
^body:
  %bit = arith.andi %rest, %one : i32
  cf.switch %bit : i32, [default: ^multiply, 0: ^square]
^multiply:
  %old = memref.load %cell[] : memref<i32>
  %product = arith.muli %old, %factor : i32
  memref.store %product, %cell[] : memref<i32>
  cf.br ^square
^square:
  %squared = arith.muli %factor, %factor : i32
  %half = arith.shrui %rest, %one : i32
  cf.br ^test(%squared, %half : i32, i32)
^done:
  %result = memref.load %cell[] : memref<i32>
  return %result : i32
}

func.func @main() {
  %base = arith.constant 3 : i32
  %exponent = arith.constant 13 : i32
  %power = call @power(%base, %exponent) : (i32, i32) -> i32
  vector.print %power : i32
  return
}

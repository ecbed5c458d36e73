// The cleanup loop confuses the two initial values.
func.func @main() {
  %one = arith.constant 1 : i32
  %r:2 = affine.for %i = 0 to 5 iter_args(%a = %one, %b = %one) -> (i32, i32) {
    %next = arith.addi %a, %one : i32
    affine.yield %next, %b : i32, i32
  }
  vector.print %r#0 : i32
  return
}

// -----

// It confuses the initial value and the bound.
memref.global "private" @limit : memref<index> = dense<0>
func.func @main() {
  %limit = memref.get_global @limit : memref<index>
  %n = memref.load %limit[] : memref<index>
  affine.for %i = 0 to 0 {
    %r = affine.for %j = 0 to %n iter_args(%a = %n) -> index {
      %c0 = arith.constant 0 : index
      affine.yield %c0 : index
    }
  }
  return
}

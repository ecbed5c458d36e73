module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %0:2 = affine.for %arg0 = 0 to 5 iter_args(%arg1 = %c1_i32, %arg2 = %c1_i32) -> (i32, i32) {
      %1 = arith.addi %arg1, %c1_i32 : i32
      affine.yield %1, %arg2 : i32, i32
    }
    vector.print %0#0 : i32
    return
  }
}

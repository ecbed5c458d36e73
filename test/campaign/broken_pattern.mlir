// The `scf.if` moves into the body without the value that it yields.
func.func @main() {
  %c0_i32 = arith.constant 0 : i32
  %c0 = arith.constant 0 : index
  %c-1 = arith.constant -1 : index
  %0 = scf.while (%arg0 = %c0) : (index) -> index {
    %1 = arith.cmpi sgt, %arg0, %c-1 : index
    %2 = arith.addi %arg0, %c-1 : index
    %3 = scf.if %1 -> (index) {
      scf.yield %2 : index
    } else {
      scf.yield %c0 : index
    }
    scf.condition(%1) %3 : index
  } do {
  ^bb0(%arg0: index):
    vector.print %c0_i32 : i32
    scf.yield %arg0 : index
  }
  return
}

// Two tasks, the second of which waits for the first.
func.func @square_plus(%x: i32, %y: i32) -> i32 {
  %started, %square = async.execute -> !async.value<i32> {
    %product = arith.muli %x, %x : i32
    async.yield %product : i32
  }
  %done, %sum = async.execute [%started] (%square as %first: !async.value<i32>) -> !async.value<i32> {
    %total = arith.addi %first, %y : i32
    async.yield %total : i32
  }
  %result = async.await %sum : !async.value<i32>
  return %result : i32
}

func.func @main() {
  %x = arith.constant 12 : i32
  %y = arith.constant -5 : i32
  %result = call @square_plus(%x, %y) : (i32, i32) -> i32
  vector.print %result : i32
  return
}

module {
  func.func @main() {
    %c-32768_i16 = arith.constant -32768 : i16
    %c5_i16 = arith.constant 5 : i16
    %0 = arith.muli %c5_i16, %c5_i16 : i16
    vector.print %0 : i16
    %1 = arith.ceildivsi %c-32768_i16, %c5_i16 : i16
    vector.print %1 : i16
    return
  }
}

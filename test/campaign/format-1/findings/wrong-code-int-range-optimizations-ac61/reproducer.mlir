module {
  func.func @main() {
    %c-32768_i16 = arith.constant -32768 : i16
    %c2_i16 = arith.constant 2 : i16
    %0 = arith.ceildivsi %c-32768_i16, %c2_i16 : i16
    vector.print %0 : i16
    return
  }
}

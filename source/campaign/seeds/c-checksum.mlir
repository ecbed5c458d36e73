// A checksum as C would compute it.
func.func @checksum(%length: i32, %key: i32) -> i32 {
  %zero = "emitc.constant"() {value = 0 : i32} : () -> i32
  %one = "emitc.constant"() {value = 1 : i32} : () -> i32
  %modulus = "emitc.constant"() {value = 251 : i32} : () -> i32
  %total = "emitc.variable"() {value = 1 : i32} : () -> !emitc.lvalue<i32>
  emitc.for %i = %zero to %length step %one : i32 {
    %old = emitc.load %total : !emitc.lvalue<i32>
    %scaled = emitc.mul %old, %key : (i32, i32) -> i32
    %mixed = emitc.bitwise_xor %scaled, %i : (i32, i32) -> i32
    %new = emitc.rem %mixed, %modulus : (i32, i32) -> i32
    emitc.assign %new : i32 to %total : !emitc.lvalue<i32>
  }
  %sum = emitc.load %total : !emitc.lvalue<i32>
  %byte = emitc.cast %sum : i32 to i8
  %result = emitc.add %byte, %length : (i8, i32) -> i32
  return %result : i32
}

func.func @main() {
  %length = arith.constant 6 : i32
  %key = arith.constant 37 : i32
  %result = call @checksum(%length, %key) : (i32, i32) -> i32
  vector.print %result : i32
  return
}

// An accumulator machine with three instructions and a default.
func.func @execute(%opcode: index, %state: i32, %operand: i32) -> i32 {
  %next = scf.index_switch %opcode -> i32
  case 0 {
    %sum = arith.addi %state, %operand : i32
    scf.yield %sum : i32
  }
  case 1 {
    %product = arith.muli %state, %operand : i32
    scf.yield %product : i32
  }
  case 3 {
    %mixed = arith.xori %state, %operand : i32
    scf.yield %mixed : i32
  }
  default {
    %difference = arith.subi %operand, %state : i32
    scf.yield %difference : i32
  }
  return %next : i32
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %start = arith.constant 12 : i32
  %operand = arith.constant 7 : i32
  %first = call @execute(%c1, %start, %operand) : (index, i32, i32) -> i32
  %last = scf.for %opcode = %c0 to %c5 step %c1 iter_args(%state = %first) -> i32 {
    %next = func.call @execute(%opcode, %state, %operand) : (index, i32, i32) -> i32
    scf.yield %next : i32
  }
  vector.print %first : i32
  vector.print %last : i32
  return
}

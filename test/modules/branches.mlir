// A loop of blocks with two ways in, a diamond and a switch.
func.func @collatz(%start: i32, %doubled: i1) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %twice = arith.muli %start, %two : i32
  cf.cond_br %doubled, ^loop(%twice, %zero : i32, i32), ^loop(%start, %zero : i32, i32)
^loop(%n: i32, %steps: i32):
  %done = arith.cmpi sle, %n, %one : i32
  cf.cond_br %done, ^end, ^step
^step:
  %next = arith.addi %steps, %one : i32
  %parity = arith.andi %n, %one : i32
  cf.switch %parity : i32, [default: ^odd, 0: ^even]
^even:
  %half = arith.divsi %n, %two : i32
  cf.br ^loop(%half, %next : i32, i32)
^odd:
  %triple = arith.muli %n, %three : i32
  %more = arith.addi %triple, %one : i32
  cf.br ^loop(%more, %next : i32, i32)
^end:
  return %steps : i32
^unreachable:
  cf.br ^end
}

func.func @main() {
  %seven = arith.constant 7 : i32
  %true = arith.constant true
  %false = arith.constant false
  %a = call @collatz(%seven, %true) : (i32, i1) -> i32
  %b = call @collatz(%a, %false) : (i32, i1) -> i32
  %c = arith.subi %a, %b : i32
  vector.print %a : i32
  vector.print %c : i32
  return
}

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
spirv.module Logical GLSL450 {
  spirv.func @shader(%x: si32, %c: i1) -> si32 "None" {
    %three = spirv.Constant 3 : si32
    %cell = spirv.Variable : !spirv.ptr<si32, Function>
    %sum = spirv.IMul %x, %three : si32
    spirv.mlir.selection {
      spirv.BranchConditional %c, ^then, ^merge
    ^then:
      spirv.Store "Function" %cell, %sum : si32
      spirv.Branch ^merge
    ^merge:
      spirv.mlir.merge
    }
    spirv.ReturnValue %sum : si32
  }
}

emitc.func @scale(%x: ui32) -> ui32 {
  %five = "emitc.constant"() {value = 5 : ui32} : () -> ui32
  %product = emitc.mul %x, %five : (ui32, ui32) -> ui32
  emitc.return %product : ui32
}

func.func @launch(%m: memref<4xf32>, %t: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %one = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %one, %gz = %one)
             threads(%tx, %ty, %tz) in (%sx = %one, %sy = %one, %sz = %one) {
    %i = arith.addi %bx, %tx : index
    memref.store %x, %m[%i] : memref<4xf32>
    gpu.terminator
  }
  omp.parallel {
    omp.barrier
    omp.terminator
  }
  %filled = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %sum = tosa.add %filled, %t : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %sum : tensor<4xf32>
}

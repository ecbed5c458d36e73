// RUN: mlir-morph run %s | FileCheck %s --match-full-lines
// RUN: sed 's/Constant 3 :/Constant 9 :/' %s | not mlir-morph run - 2>&1 | FileCheck %s --check-prefix=UNREACHABLE
// UNREACHABLE: undefined behaviour

spirv.GlobalVariable @total : !spirv.ptr<i32, Private>
spirv.SpecConstant @step = 5 : i32

// Adds @step to a variable until that has reached the bound.
spirv.func @count(%bound: i32) "None" {
  %zero = spirv.Constant 0 : i32
  %sum = spirv.Variable init(%zero) : !spirv.ptr<i32, Function>
  %step = spirv.mlir.referenceof @step : i32
  spirv.mlir.loop {
    spirv.Branch ^header
  ^header:
    %so_far = spirv.Load "Function" %sum : i32
    %is_short = spirv.SLessThan %so_far, %bound : i32
    spirv.BranchConditional %is_short, ^continue, ^merge
  ^continue:
    %next = spirv.IAdd %so_far, %step : i32
    spirv.Store "Function" %sum, %next : i32
    spirv.Branch ^header
  ^merge:
    spirv.mlir.merge
  }
  %total = spirv.mlir.addressof @total : !spirv.ptr<i32, Private>
  spirv.CopyMemory "Private" %total, "Function" %sum : i32
  spirv.Return
}

spirv.func @choose(%selector: i32) -> i32 "None" {
  %unused = spirv.Undef : i32
  %twelve = spirv.Constant 12 : i32
  spirv.Switch %selector : i32, [default: ^never, 2: ^done(%unused : i32), 3: ^done(%twelve : i32)]
^never:
  spirv.Unreachable
^done(%chosen: i32):
  spirv.ReturnValue %chosen : i32
}

func.func @main() {
  %three = spirv.Constant 3 : i32
  %bound = spirv.FunctionCall @choose(%three) : (i32) -> i32
  spirv.FunctionCall @count(%bound) : (i32) -> ()
  %total = spirv.mlir.addressof @total : !spirv.ptr<i32, Private>
  %value = spirv.Load "Private" %total : i32
  vector.print %value : i32
  // CHECK: 15
  return
}

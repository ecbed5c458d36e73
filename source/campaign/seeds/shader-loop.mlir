// Sums the digits of a number, with SPIR-V's structured control flow.
spirv.func @digit_sum(%number: i32) -> i32 "None" {
  %zero = spirv.Constant 0 : i32
  %ten = spirv.Constant 10 : i32
  %total = spirv.Variable init(%zero) : !spirv.ptr<i32, Function>
  spirv.mlir.loop {
    spirv.Branch ^header(%number : i32)
  ^header(%left: i32):
    %goes_on = spirv.SGreaterThan %left, %zero : i32
    spirv.BranchConditional %goes_on, ^body, ^merge
  ^body:
    %digit = spirv.SRem %left, %ten : i32
    %old = spirv.Load "Function" %total : i32
    %new = spirv.IAdd %old, %digit : i32
    spirv.Store "Function" %total, %new : i32
    spirv.Branch ^continue
  ^continue:
    %rest = spirv.SDiv %left, %ten : i32
    spirv.Branch ^header(%rest : i32)
  ^merge:
    spirv.mlir.merge
  }
  %result = spirv.Load "Function" %total : i32
  spirv.ReturnValue %result : i32
}

spirv.func @main() "None" {
  %number = spirv.Constant 90417 : i32
  %sum = spirv.FunctionCall @digit_sum(%number) : (i32) -> i32
  vector.print %sum : i32
  spirv.Return
}

// Hashes a seed and turns it into a colour, in SPIR-V.
func.func @hash(%seed: i32, %rounds: i32) -> i32 {
  %zero = spirv.Constant 0 : i32
  %one = spirv.Constant 1 : i32
  %shift = spirv.Constant 13 : i32
  %prime = spirv.Constant 747796405 : i32
  %product = spirv.IMul %seed, %prime : i32
  %high = spirv.ShiftRightLogical %product, %shift : i32, i32
  %mixed = spirv.BitwiseXor %product, %high : i32
  %sum = spirv.IAdd %mixed, %rounds : i32
  %odd = spirv.BitwiseAnd %sum, %one : i32
  %is_even = spirv.IEqual %odd, %zero : i32
  %result = spirv.Select %is_even, %sum, %mixed : i1, i32
  return %result : i32
}

func.func @shade(%bits: i32, %light: f32) -> f32 {
  %mask = spirv.Constant 255 : i32
  %tint = spirv.Constant dense<[0.5, 0.25]> : vector<2xf32>
  %byte = spirv.BitwiseAnd %bits, %mask : i32
  %level = spirv.ConvertUToF %byte : i32 to f32
  %pair = spirv.CompositeInsert %level, %tint[0 : i32] : f32 into vector<2xf32>
  %tinted = spirv.FMul %pair, %tint : vector<2xf32>
  %red = spirv.CompositeExtract %tinted[0 : i32] : vector<2xf32>
  %result = spirv.FAdd %red, %light : f32
  return %result : f32
}

func.func @main() {
  %seed = arith.constant 2024 : i32
  %rounds = arith.constant 3 : i32
  %light = arith.constant 1.5 : f32
  %bits = call @hash(%seed, %rounds) : (i32, i32) -> i32
  %colour = call @shade(%bits, %light) : (i32, f32) -> f32
  vector.print %bits : i32
  vector.print %colour : f32
  return
}

// The values follow from the definitions in the SPIR-V specification.
// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

spirv.func @absolute(%x: i32) -> i32 "None" {
  %zero = spirv.Constant 0 : i32
  %is_negative = spirv.SLessThan %x, %zero : i32
  spirv.mlir.selection {
    spirv.BranchConditional %is_negative, ^negate, ^merge
  ^negate:
    %negated = spirv.SNegate %x : i32
    spirv.ReturnValue %negated : i32
  ^merge:
    spirv.mlir.merge
  }
  spirv.ReturnValue %x : i32
}

func.func @magnitude(%x: i32) -> i32 {
  %result = spirv.FunctionCall @absolute(%x) : (i32) -> i32
  return %result : i32
}

func.func @main() {
  %a = spirv.Constant -7 : i32
  %b = spirv.Constant 3 : i32
  %four = spirv.Constant 4 : i32
  %x = spirv.Constant -2.5 : f32
  %y = spirv.Constant 2.0 : f32
  %v = spirv.Constant dense<[3.0, 4.0]> : vector<2xf32>
  %bytes = spirv.Constant 33489665 : i32
  %rem = spirv.SRem %a, %b : i32
  vector.print %rem : i32
  // CHECK: -1
  %mod = spirv.SMod %a, %b : i32
  vector.print %mod : i32
  // CHECK-NEXT: 2
  %umod = spirv.UMod %a, %b : i32
  vector.print %umod : i32
  // CHECK-NEXT: 0
  %neg = spirv.SNegate %a : i32
  vector.print %neg : i32
  // CHECK-NEXT: 7
  %shr = spirv.ShiftRightArithmetic %a, %b : i32, i32
  vector.print %shr : i32
  // CHECK-NEXT: -1
  %far = spirv.ShiftLeftLogical %a, %a : i32, i32
  vector.print %far : i32
  // CHECK-NEXT: poison
  %count = spirv.BitCount %a : i32
  vector.print %count : i32
  // CHECK-NEXT: 30
  %msb = spirv.GL.FindSMsb %a : i32
  vector.print %msb : i32
  // CHECK-NEXT: 2
  %field = spirv.BitFieldSExtract %a, %b, %four : i32, i32, i32
  vector.print %field : i32
  // CHECK-NEXT: -1
  %put = spirv.BitFieldInsert %b, %a, %four, %b : i32, i32, i32
  vector.print %put : i32
  // CHECK-NEXT: 19
  %sum = spirv.IAddCarry %a, %a : !spirv.struct<(i32, i32)>
  %carry = spirv.CompositeExtract %sum[1 : i32] : !spirv.struct<(i32, i32)>
  vector.print %carry : i32
  // CHECK-NEXT: 1
  %difference = spirv.ISubBorrow %b, %four : !spirv.struct<(i32, i32)>
  %borrow = spirv.CompositeExtract %difference[1 : i32] : !spirv.struct<(i32, i32)>
  vector.print %borrow : i32
  // CHECK-NEXT: 1
  %product = spirv.UMulExtended %a, %b : !spirv.struct<(i32, i32)>
  %high = spirv.CompositeExtract %product[1 : i32] : !spirv.struct<(i32, i32)>
  vector.print %high : i32
  // CHECK-NEXT: 2
  // Its bytes are 1, 3, -1 and 1.
  %packed = spirv.SDot %bytes, %bytes, <PackedVectorFormat4x8Bit> : i32 -> i32
  vector.print %packed : i32
  // CHECK-NEXT: 12
  %frem = spirv.FRem %x, %y : f32
  vector.print %frem : f32
  // CHECK-NEXT: -0.5
  %fmod = spirv.FMod %x, %y : f32
  vector.print %fmod : f32
  // CHECK-NEXT: 1.5
  %fract = spirv.GL.Fract %x : f32
  vector.print %fract : f32
  // CHECK-NEXT: 0.5
  %root = spirv.GL.Sqrt %x : f32
  vector.print %root : f32
  // CHECK-NEXT: poison
  %even = spirv.CL.rint %x : f32
  vector.print %even : f32
  // CHECK-NEXT: -2
  %length = spirv.GL.Length %v : vector<2xf32> -> f32
  vector.print %length : f32
  // CHECK-NEXT: 5
  %dot = spirv.Dot %v, %v : vector<2xf32> -> f32
  vector.print %dot : f32
  // CHECK-NEXT: 25
  %bits = spirv.Bitcast %v : vector<2xf32> to i64
  vector.print %bits : i64
  // CHECK-NEXT: 4647714816524288000
  %shuffled = spirv.VectorShuffle [3 : i32, 0 : i32] %v, %v : vector<2xf32>, vector<2xf32> -> vector<2xf32>
  vector.print %shuffled : vector<2xf32>
  // CHECK-NEXT: ( 4, 3 )
  %matrix = spirv.CompositeConstruct %v, %shuffled : (vector<2xf32>, vector<2xf32>) -> !spirv.matrix<2 x vector<2xf32>>
  %image = spirv.MatrixTimesVector %matrix, %v : !spirv.matrix<2 x vector<2xf32>>, vector<2xf32> -> vector<2xf32>
  vector.print %image : vector<2xf32>
  // CHECK-NEXT: ( 25, 24 )
  %array = spirv.Constant dense<[1, 2, 3, 4]> : tensor<4xi32> : !spirv.array<4 x i32>
  %variable = spirv.Variable init(%array) : !spirv.ptr<!spirv.array<4 x i32>, Function>
  %last = spirv.AccessChain %variable[%b] : !spirv.ptr<!spirv.array<4 x i32>, Function>, i32 -> !spirv.ptr<i32, Function>
  %loaded = spirv.Load "Function" %last : i32
  vector.print %loaded : i32
  // CHECK-NEXT: 4
  %early = func.call @magnitude(%a) : (i32) -> i32
  vector.print %early : i32
  // CHECK-NEXT: 7
  %late = func.call @magnitude(%b) : (i32) -> i32
  vector.print %late : i32
  // CHECK-NEXT: 3
  return
}

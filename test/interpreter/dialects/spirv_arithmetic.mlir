// One value of each op, from the definitions in the SPIR-V specification.
// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %half = spirv.Constant 0.5 : f32
  %x = spirv.Constant -2.5 : f32
  %y = spirv.Constant 2.0 : f32
  %nan = spirv.Constant 0x7FC00000 : f32
  %a = spirv.Constant -7 : i32
  %b = spirv.Constant 3 : i32
  %one = spirv.Constant 1 : i32
  %yes = spirv.Constant true
  %no = spirv.Constant false
  %v = spirv.Constant dense<[3.0, 4.0]> : vector<2xf32>
  %up = spirv.Constant dense<[0.0, 1.0]> : vector<2xf32>
  %u = spirv.Constant dense<[1.0, 2.0, 3.0]> : vector<3xf32>
  %w = spirv.Constant dense<[4.0, 5.0, 6.0]> : vector<3xf32>
  %p = spirv.Constant dense<[-1, 1, 0, 0]> : vector<4xi8>
  %q = spirv.Constant dense<[-2, 2, 0, 0]> : vector<4xi8>
  %1 = spirv.CL.acos %half : f32
  vector.print %1 : f32
  // CHECK: 1.0472
  %2 = spirv.GL.Acos %half : f32
  vector.print %2 : f32
  // CHECK-NEXT: 1.0472
  %3 = spirv.CL.asin %half : f32
  vector.print %3 : f32
  // CHECK-NEXT: 0.523599
  %4 = spirv.GL.Asin %half : f32
  vector.print %4 : f32
  // CHECK-NEXT: 0.523599
  %5 = spirv.CL.atan %half : f32
  vector.print %5 : f32
  // CHECK-NEXT: 0.463648
  %6 = spirv.GL.Atan %half : f32
  vector.print %6 : f32
  // CHECK-NEXT: 0.463648
  %7 = spirv.CL.atanh %half : f32
  vector.print %7 : f32
  // CHECK-NEXT: 0.549306
  %8 = spirv.GL.Atanh %half : f32
  vector.print %8 : f32
  // CHECK-NEXT: 0.549306
  %9 = spirv.CL.asinh %half : f32
  vector.print %9 : f32
  // CHECK-NEXT: 0.481212
  %10 = spirv.GL.Asinh %half : f32
  vector.print %10 : f32
  // CHECK-NEXT: 0.481212
  %11 = spirv.CL.cos %half : f32
  vector.print %11 : f32
  // CHECK-NEXT: 0.877583
  %12 = spirv.GL.Cos %half : f32
  vector.print %12 : f32
  // CHECK-NEXT: 0.877583
  %13 = spirv.CL.cosh %half : f32
  vector.print %13 : f32
  // CHECK-NEXT: 1.12763
  %14 = spirv.GL.Cosh %half : f32
  vector.print %14 : f32
  // CHECK-NEXT: 1.12763
  %15 = spirv.CL.exp %half : f32
  vector.print %15 : f32
  // CHECK-NEXT: 1.64872
  %16 = spirv.GL.Exp %half : f32
  vector.print %16 : f32
  // CHECK-NEXT: 1.64872
  %17 = spirv.CL.log %half : f32
  vector.print %17 : f32
  // CHECK-NEXT: -0.693147
  %18 = spirv.GL.Log %half : f32
  vector.print %18 : f32
  // CHECK-NEXT: -0.693147
  %19 = spirv.CL.sin %half : f32
  vector.print %19 : f32
  // CHECK-NEXT: 0.479426
  %20 = spirv.GL.Sin %half : f32
  vector.print %20 : f32
  // CHECK-NEXT: 0.479426
  %21 = spirv.CL.sinh %half : f32
  vector.print %21 : f32
  // CHECK-NEXT: 0.521095
  %22 = spirv.GL.Sinh %half : f32
  vector.print %22 : f32
  // CHECK-NEXT: 0.521095
  %23 = spirv.CL.tan %half : f32
  vector.print %23 : f32
  // CHECK-NEXT: 0.546302
  %24 = spirv.GL.Tan %half : f32
  vector.print %24 : f32
  // CHECK-NEXT: 0.546302
  %25 = spirv.CL.tanh %half : f32
  vector.print %25 : f32
  // CHECK-NEXT: 0.462117
  %26 = spirv.GL.Tanh %half : f32
  vector.print %26 : f32
  // CHECK-NEXT: 0.462117
  %27 = spirv.CL.acosh %y : f32
  vector.print %27 : f32
  // CHECK-NEXT: 1.31696
  %28 = spirv.GL.Acosh %y : f32
  vector.print %28 : f32
  // CHECK-NEXT: 1.31696
  %29 = spirv.CL.atan2 %x, %y : f32
  vector.print %29 : f32
  // CHECK-NEXT: -0.896055
  %30 = spirv.CL.ceil %x : f32
  vector.print %30 : f32
  // CHECK-NEXT: -2
  %31 = spirv.GL.Ceil %x : f32
  vector.print %31 : f32
  // CHECK-NEXT: -2
  %32 = spirv.CL.floor %x : f32
  vector.print %32 : f32
  // CHECK-NEXT: -3
  %33 = spirv.GL.Floor %x : f32
  vector.print %33 : f32
  // CHECK-NEXT: -3
  %34 = spirv.CL.erf %half : f32
  vector.print %34 : f32
  // CHECK-NEXT: 0.5205
  %35 = spirv.CL.fabs %x : f32
  vector.print %35 : f32
  // CHECK-NEXT: 2.5
  %36 = spirv.GL.FAbs %x : f32
  vector.print %36 : f32
  // CHECK-NEXT: 2.5
  %37 = spirv.CL.fma %x, %y, %half : f32
  vector.print %37 : f32
  // CHECK-NEXT: -4.5
  %38 = spirv.GL.Fma %x, %y, %half : f32
  vector.print %38 : f32
  // CHECK-NEXT: -4.5
  %39 = spirv.CL.fmax %x, %y : f32
  vector.print %39 : f32
  // CHECK-NEXT: 2
  %40 = spirv.GL.FMax %x, %y : f32
  vector.print %40 : f32
  // CHECK-NEXT: 2
  %41 = spirv.CL.fmin %x, %y : f32
  vector.print %41 : f32
  // CHECK-NEXT: -2.5
  %42 = spirv.GL.FMin %x, %y : f32
  vector.print %42 : f32
  // CHECK-NEXT: -2.5
  %43 = spirv.CL.mix %x, %y, %half : f32
  vector.print %43 : f32
  // CHECK-NEXT: -0.25
  %44 = spirv.CL.pow %y, %x : f32
  vector.print %44 : f32
  // CHECK-NEXT: 0.176777
  %45 = spirv.GL.Pow %y, %x : f32
  vector.print %45 : f32
  // CHECK-NEXT: 0.176777
  %46 = spirv.CL.round %x : f32
  vector.print %46 : f32
  // CHECK-NEXT: -3
  %47 = spirv.GL.RoundEven %x : f32
  vector.print %47 : f32
  // CHECK-NEXT: -2
  %48 = spirv.GL.Round %y : f32
  vector.print %48 : f32
  // CHECK-NEXT: 2
  %49 = spirv.CL.rsqrt %y : f32
  vector.print %49 : f32
  // CHECK-NEXT: 0.707107
  %50 = spirv.GL.InverseSqrt %y : f32
  vector.print %50 : f32
  // CHECK-NEXT: 0.707107
  %51 = spirv.CL.sqrt %y : f32
  vector.print %51 : f32
  // CHECK-NEXT: 1.41421
  %52 = spirv.GL.Exp2 %x : f32
  vector.print %52 : f32
  // CHECK-NEXT: 0.176777
  %53 = spirv.GL.Log2 %half : f32
  vector.print %53 : f32
  // CHECK-NEXT: -1
  %54 = spirv.GL.FClamp %x, %half, %y : f32
  vector.print %54 : f32
  // CHECK-NEXT: 0.5
  %55 = spirv.GL.FSign %x : f32
  vector.print %55 : f32
  // CHECK-NEXT: -1
  %56 = spirv.FAdd %x, %y : f32
  vector.print %56 : f32
  // CHECK-NEXT: -0.5
  %57 = spirv.FSub %x, %y : f32
  vector.print %57 : f32
  // CHECK-NEXT: -4.5
  %58 = spirv.FMul %x, %y : f32
  vector.print %58 : f32
  // CHECK-NEXT: -5
  %59 = spirv.FDiv %x, %y : f32
  vector.print %59 : f32
  // CHECK-NEXT: -1.25
  %60 = spirv.FNegate %x : f32
  vector.print %60 : f32
  // CHECK-NEXT: 2.5
  %61 = spirv.GL.FMix %x : f32, %y : f32, %half : f32 -> f32
  vector.print %61 : f32
  // CHECK-NEXT: -0.25
  %62 = spirv.GL.Ldexp %x : f32, %b : i32 -> f32
  vector.print %62 : f32
  // CHECK-NEXT: -20
  %63 = spirv.BitwiseAnd %a, %b : i32
  vector.print %63 : i32
  // CHECK-NEXT: 1
  %64 = spirv.BitwiseOr %a, %b : i32
  vector.print %64 : i32
  // CHECK-NEXT: -5
  %65 = spirv.BitwiseXor %a, %b : i32
  vector.print %65 : i32
  // CHECK-NEXT: -6
  %66 = spirv.Not %a : i32
  vector.print %66 : i32
  // CHECK-NEXT: 6
  %67 = spirv.BitReverse %b : i32
  vector.print %67 : i32
  // CHECK-NEXT: -1073741824
  %68 = spirv.IAdd %a, %b : i32
  vector.print %68 : i32
  // CHECK-NEXT: -4
  %69 = spirv.ISub %a, %b : i32
  vector.print %69 : i32
  // CHECK-NEXT: -10
  %70 = spirv.IMul %a, %b : i32
  vector.print %70 : i32
  // CHECK-NEXT: -21
  %71 = spirv.SDiv %a, %b : i32
  vector.print %71 : i32
  // CHECK-NEXT: -2
  %72 = spirv.UDiv %a, %b : i32
  vector.print %72 : i32
  // CHECK-NEXT: 1431655763
  %73 = spirv.CL.s_abs %a : i32
  vector.print %73 : i32
  // CHECK-NEXT: 7
  %74 = spirv.GL.SAbs %a : i32
  vector.print %74 : i32
  // CHECK-NEXT: 7
  %75 = spirv.CL.s_max %a, %b : i32
  vector.print %75 : i32
  // CHECK-NEXT: 3
  %76 = spirv.GL.SMax %a, %b : i32
  vector.print %76 : i32
  // CHECK-NEXT: 3
  %77 = spirv.CL.s_min %a, %b : i32
  vector.print %77 : i32
  // CHECK-NEXT: -7
  %78 = spirv.GL.SMin %a, %b : i32
  vector.print %78 : i32
  // CHECK-NEXT: -7
  %79 = spirv.CL.u_max %a, %b : i32
  vector.print %79 : i32
  // CHECK-NEXT: -7
  %80 = spirv.GL.UMax %a, %b : i32
  vector.print %80 : i32
  // CHECK-NEXT: -7
  %81 = spirv.CL.u_min %a, %b : i32
  vector.print %81 : i32
  // CHECK-NEXT: 3
  %82 = spirv.GL.UMin %a, %b : i32
  vector.print %82 : i32
  // CHECK-NEXT: 3
  %83 = spirv.GL.SClamp %a, %one, %b : i32
  vector.print %83 : i32
  // CHECK-NEXT: 1
  %84 = spirv.GL.UClamp %a, %one, %b : i32
  vector.print %84 : i32
  // CHECK-NEXT: 3
  %85 = spirv.GL.SSign %a : i32
  vector.print %85 : i32
  // CHECK-NEXT: -1
  %86 = spirv.GL.FindILsb %b : i32
  vector.print %86 : i32
  // CHECK-NEXT: 0
  %87 = spirv.GL.FindUMsb %a : i32
  vector.print %87 : i32
  // CHECK-NEXT: 31
  %88 = spirv.BitFieldUExtract %a, %one, %b : i32, i32, i32
  vector.print %88 : i32
  // CHECK-NEXT: 4
  %89 = spirv.ShiftRightLogical %a, %b : i32, i32
  vector.print %89 : i32
  // CHECK-NEXT: 536870911
  %90 = spirv.Select %yes, %a, %b : i1, i32
  vector.print %90 : i32
  // CHECK-NEXT: -7
  %91 = spirv.ConvertFToS %x : f32 to i32
  vector.print %91 : i32
  // CHECK-NEXT: -2
  %92 = spirv.ConvertFToU %y : f32 to i32
  vector.print %92 : i32
  // CHECK-NEXT: 2
  %93 = spirv.ConvertSToF %a : i32 to f32
  vector.print %93 : f32
  // CHECK-NEXT: -7
  %94 = spirv.ConvertUToF %a : i32 to f32
  vector.print %94 : f32
  // CHECK-NEXT: 4.29497e+09
  %95 = spirv.FConvert %x : f32 to f64
  vector.print %95 : f64
  // CHECK-NEXT: -2.5
  %96 = spirv.SConvert %a : i32 to i64
  vector.print %96 : i64
  // CHECK-NEXT: -7
  %97 = spirv.UConvert %a : i32 to i64
  vector.print %97 : i64
  // CHECK-NEXT: 4294967289
  %98 = spirv.FOrdEqual %x, %y : f32
  vector.print %98 : i1
  // CHECK-NEXT: 0
  %99 = spirv.FUnordEqual %x, %nan : f32
  vector.print %99 : i1
  // CHECK-NEXT: 1
  %100 = spirv.IEqual %a, %b : i32
  vector.print %100 : i1
  // CHECK-NEXT: 0
  %101 = spirv.FOrdNotEqual %x, %y : f32
  vector.print %101 : i1
  // CHECK-NEXT: 1
  %102 = spirv.FUnordNotEqual %x, %nan : f32
  vector.print %102 : i1
  // CHECK-NEXT: 1
  %103 = spirv.INotEqual %a, %b : i32
  vector.print %103 : i1
  // CHECK-NEXT: 1
  %104 = spirv.FOrdLessThan %x, %y : f32
  vector.print %104 : i1
  // CHECK-NEXT: 1
  %105 = spirv.FUnordLessThan %x, %nan : f32
  vector.print %105 : i1
  // CHECK-NEXT: 1
  %106 = spirv.SLessThan %a, %b : i32
  vector.print %106 : i1
  // CHECK-NEXT: 1
  %107 = spirv.ULessThan %a, %b : i32
  vector.print %107 : i1
  // CHECK-NEXT: 0
  %108 = spirv.FOrdLessThanEqual %x, %y : f32
  vector.print %108 : i1
  // CHECK-NEXT: 1
  %109 = spirv.FUnordLessThanEqual %x, %nan : f32
  vector.print %109 : i1
  // CHECK-NEXT: 1
  %110 = spirv.SLessThanEqual %a, %b : i32
  vector.print %110 : i1
  // CHECK-NEXT: 1
  %111 = spirv.ULessThanEqual %a, %b : i32
  vector.print %111 : i1
  // CHECK-NEXT: 0
  %112 = spirv.FOrdGreaterThan %x, %y : f32
  vector.print %112 : i1
  // CHECK-NEXT: 0
  %113 = spirv.FUnordGreaterThan %x, %nan : f32
  vector.print %113 : i1
  // CHECK-NEXT: 1
  %114 = spirv.SGreaterThan %a, %b : i32
  vector.print %114 : i1
  // CHECK-NEXT: 0
  %115 = spirv.UGreaterThan %a, %b : i32
  vector.print %115 : i1
  // CHECK-NEXT: 1
  %116 = spirv.FOrdGreaterThanEqual %x, %y : f32
  vector.print %116 : i1
  // CHECK-NEXT: 0
  %117 = spirv.FUnordGreaterThanEqual %x, %nan : f32
  vector.print %117 : i1
  // CHECK-NEXT: 1
  %118 = spirv.SGreaterThanEqual %a, %b : i32
  vector.print %118 : i1
  // CHECK-NEXT: 0
  %119 = spirv.UGreaterThanEqual %a, %b : i32
  vector.print %119 : i1
  // CHECK-NEXT: 1
  %120 = spirv.IsFinite %nan : f32
  vector.print %120 : i1
  // CHECK-NEXT: 0
  %121 = spirv.IsInf %nan : f32
  vector.print %121 : i1
  // CHECK-NEXT: 0
  %122 = spirv.IsNan %nan : f32
  vector.print %122 : i1
  // CHECK-NEXT: 1
  %123 = spirv.Ordered %x, %nan : f32
  vector.print %123 : i1
  // CHECK-NEXT: 0
  %124 = spirv.Unordered %x, %nan : f32
  vector.print %124 : i1
  // CHECK-NEXT: 1
  %125 = spirv.LogicalAnd %yes, %no : i1
  vector.print %125 : i1
  // CHECK-NEXT: 0
  %126 = spirv.LogicalOr %yes, %no : i1
  vector.print %126 : i1
  // CHECK-NEXT: 1
  %127 = spirv.LogicalEqual %yes, %no : i1
  vector.print %127 : i1
  // CHECK-NEXT: 0
  %128 = spirv.LogicalNotEqual %yes, %no : i1
  vector.print %128 : i1
  // CHECK-NEXT: 1
  %129 = spirv.LogicalNot %no : i1
  vector.print %129 : i1
  // CHECK-NEXT: 1
  %130 = spirv.GL.Cross %u, %w : vector<3xf32>
  vector.print %130 : vector<3xf32>
  // CHECK-NEXT: ( -3, 6, -3 )
  %131 = spirv.GL.Distance %u, %w : vector<3xf32>, vector<3xf32> -> f32
  vector.print %131 : f32
  // CHECK-NEXT: 5.19615
  %132 = spirv.GL.Normalize %v : vector<2xf32>
  vector.print %132 : vector<2xf32>
  // CHECK-NEXT: ( 0.6, 0.8 )
  %133 = spirv.GL.Reflect %v, %up : vector<2xf32>
  vector.print %133 : vector<2xf32>
  // CHECK-NEXT: ( 3, -4 )
  %134 = spirv.VectorTimesScalar %v, %y : (vector<2xf32>, f32) -> vector<2xf32>
  vector.print %134 : vector<2xf32>
  // CHECK-NEXT: ( 6, 8 )
  %135 = spirv.VectorExtractDynamic %v[%one] : vector<2xf32>, i32
  vector.print %135 : f32
  // CHECK-NEXT: 4
  %136 = spirv.VectorInsertDynamic %x, %v[%one] : vector<2xf32>, i32
  vector.print %136 : vector<2xf32>
  // CHECK-NEXT: ( 3, -2.5 )
  %137 = spirv.CompositeInsert %x, %v[0 : i32] : f32 into vector<2xf32>
  vector.print %137 : vector<2xf32>
  // CHECK-NEXT: ( -2.5, 4 )
  %138 = spirv.UDot %p, %q : vector<4xi8> -> i32
  vector.print %138 : i32
  // CHECK-NEXT: 64772
  %139 = spirv.SUDot %p, %q : vector<4xi8> -> i32
  vector.print %139 : i32
  // CHECK-NEXT: -252
  %140 = spirv.SDotAccSat %p, %q, %b : vector<4xi8> -> i32
  vector.print %140 : i32
  // CHECK-NEXT: 7
  %141 = spirv.UDotAccSat %p, %q, %a : vector<4xi8> -> i32
  vector.print %141 : i32
  // CHECK-NEXT: -1
  %142 = spirv.SUDotAccSat %p, %q, %a : vector<4xi8> -> i32
  vector.print %142 : i32
  // CHECK-NEXT: -259
  %m = spirv.CompositeConstruct %v, %up : (vector<2xf32>, vector<2xf32>) -> !spirv.matrix<2 x vector<2xf32>>
  %transposed = spirv.Transpose %m : !spirv.matrix<2 x vector<2xf32>> -> !spirv.matrix<2 x vector<2xf32>>
  %doubled = spirv.MatrixTimesScalar %transposed, %y : !spirv.matrix<2 x vector<2xf32>>, f32
  %product = spirv.MatrixTimesMatrix %m, %doubled : !spirv.matrix<2 x vector<2xf32>>, !spirv.matrix<2 x vector<2xf32>> -> !spirv.matrix<2 x vector<2xf32>>
  %143 = spirv.VectorTimesMatrix %v, %product : vector<2xf32>, !spirv.matrix<2 x vector<2xf32>> -> vector<2xf32>
  vector.print %143 : vector<2xf32>
  // CHECK-NEXT: ( 150, 208 )
  %wide = spirv.SMulExtended %a, %b : !spirv.struct<(i32, i32)>
  %high = spirv.CompositeExtract %wide[1 : i32] : !spirv.struct<(i32, i32)>
  vector.print %high : i32
  // CHECK-NEXT: -1
  return
}

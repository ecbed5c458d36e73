module {
  memref.global "private" @morph_constant142 : memref<i1> = dense<true>
  memref.global "private" @morph_constant138 : memref<i1> = dense<false>
  memref.global "private" @morph_constant136 : memref<i32> = dense<0>
  memref.global "private" @morph_constant134 : memref<i1> = dense<true>
  memref.global "private" @morph_constant128 : memref<i32> = dense<1>
  memref.global "private" @morph_constant109 : memref<i1> = dense<false>
  memref.global "private" @morph_constant105 : memref<i1> = dense<true>
  memref.global "private" @morph_constant94 : memref<i1> = dense<true>
  memref.global "private" @morph_constant89 : memref<i1> = dense<false>
  memref.global "private" @morph_constant81 : memref<i32> = dense<2>
  memref.global "private" @morph_constant68 : memref<i32> = dense<0>
  memref.global "private" @morph_constant58 : memref<index> = dense<1>
  memref.global "private" @morph_constant50 : memref<i32> = dense<1>
  memref.global "private" @morph_constant46 : memref<i32> = dense<1>
  memref.global "private" @morph_constant44 : memref<i1> = dense<true>
  memref.global "private" @morph_constant39 : memref<i1> = dense<true>
  memref.global "private" @morph_constant5 : memref<i32> = dense<0>
  memref.global "private" @morph_constant1 : memref<i1> = dense<false>
  func.func @collatz(%arg0: i32, %arg1: i1) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = memref.get_global @morph_constant50 : memref<i32>
    %1 = memref.load %0[] : memref<i32>
    %false = arith.constant false
    %true = arith.constant true
    %2:4 = scf.if %false -> (i32, i1, i32, i32) {
      %24 = memref.get_global @morph_constant136 : memref<i32>
      %25 = memref.load %24[] : memref<i32>
      scf.yield %arg0, %false, %c0_i32, %25 : i32, i1, i32, i32
    } else {
      %24:4 = scf.if %true -> (i32, i1, i32, i32) {
        %c2_i32 = arith.constant 2 : i32
        %25:3 = scf.if %true -> (i1, i32, i32) {
          %26 = memref.get_global @morph_constant81 : memref<i32>
          %false_6 = arith.constant false
          %27 = scf.if %false_6 -> (i32) {
            %c-4294967296_i33 = arith.constant -4294967296 : i33
            scf.yield %c1_i32 : i32
          } else {
            %28 = memref.load %26[] : memref<i32>
            scf.yield %c2_i32 : i32
          }
          %c3_i32 = arith.constant 3 : i32
          scf.yield %false_6, %27, %c3_i32 : i1, i32, i32
        } else {
          scf.yield %false, %c1_i32, %c1_i32 : i1, i32, i32
        }
        scf.yield %c2_i32, %25#0, %25#1, %25#2 : i32, i1, i32, i32
      } else {
        scf.yield %c0_i32, %true, %c0_i32, %c0_i32 : i32, i1, i32, i32
      }
      scf.yield %24#0, %24#1, %24#2, %24#3 : i32, i1, i32, i32
    }
    %c1_i32_0 = arith.constant 1 : i32
    %low, %high = arith.mulsi_extended %arg0, %2#0 : i32
    %3 = arith.subi %arg1, %2#1 : i1
    cf.cond_br %3, ^bb1(%low, %c0_i32 : i32, i32), ^bb1(%arg0, %c0_i32 : i32, i32)
  ^bb1(%4: i32, %5: i32):  // 2 preds: ^bb0, ^bb0
    cf.br ^bb2(%4, %5 : i32, i32)
  ^bb2(%6: i32, %7: i32):  // 4 preds: ^bb1, ^bb6, ^bb7, ^bb8
    %8 = arith.cmpi sle, %6, %c1_i32 : i32
    cf.cond_br %8, ^bb9, ^bb3
  ^bb3:  // pred: ^bb2
    %true_1 = arith.constant true
    %9 = memref.get_global @morph_constant39 : memref<i1>
    %10 = memref.load %9[] : memref<i1>
    %11 = scf.if %true_1 -> (i32) {
      %24 = memref.get_global @morph_constant128 : memref<i32>
      %25 = memref.load %24[] : memref<i32>
      %26 = arith.addi %7, %25 : i32
      scf.yield %26 : i32
    } else {
      scf.yield %arg0 : i32
    }
    %12 = memref.get_global @morph_constant46 : memref<i32>
    %13:2 = scf.if %10 -> (i32, i32) {
      %24 = memref.load %12[] : memref<i32>
      %25 = arith.subi %1, %c0_i32 : i32
      %26 = arith.andi %6, %25 : i32
      scf.yield %1, %26 : i32, i32
    } else {
      scf.yield %4, %4 : i32, i32
    }
    cf.br ^bb4
  ^bb4:  // pred: ^bb3
    cf.switch %13#1 : i32, [
      default: ^bb8,
      0: ^bb5
    ]
  ^bb5:  // pred: ^bb4
    cf.br ^bb6
  ^bb6:  // pred: ^bb5
    %14 = arith.divsi %6, %2#2 : i32
    %false_2 = arith.constant false
    %15 = memref.get_global @morph_constant138 : memref<i1>
    %16 = memref.load %15[] : memref<i1>
    cf.cond_br %16, ^bb7, ^bb2(%14, %11 : i32, i32)
  ^bb7:  // pred: ^bb6
    %17 = arith.select %10, %11, %c0_i32 : i32
    cf.br ^bb2(%14, %17 : i32, i32)
  ^bb8:  // pred: ^bb4
    %true_3 = arith.constant true
    %true_4 = arith.constant true
    %18 = memref.get_global @morph_constant94 : memref<i1>
    %19 = memref.load %18[] : memref<i1>
    %20 = memref.get_global @morph_constant134 : memref<i1>
    %21 = memref.load %20[] : memref<i1>
    %22 = scf.if %21 -> (i32) {
      %24 = arith.select %true_4, %2#3, %c1_i32 : i32
      %low_6, %high_7 = arith.mului_extended %6, %24 : i32
      %25 = arith.subi %13#0, %c0_i32 : i32
      %26 = arith.addi %low_6, %25 : i32
      scf.yield %26 : i32
    } else {
      scf.yield %5 : i32
    }
    cf.br ^bb2(%22, %11 : i32, i32)
  ^bb9:  // 2 preds: ^bb2, ^bb10
    %true_5 = arith.constant true
    %23 = scf.if %true_5 -> (i32) {
      %c0_i32_6 = arith.constant 0 : i32
      %24 = arith.xori %7, %c0_i32_6 : i32
      scf.yield %24 : i32
    } else {
      scf.yield %2#3 : i32
    }
    return %23 : i32
  ^bb10:  // no predecessors
    cf.br ^bb9
  }
  func.func @main() {
    %true = arith.constant true
    cf.cond_br %true, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    cf.cond_br %true, ^bb2, ^bb2
  ^bb2:  // 2 preds: ^bb1, ^bb1
    %c7_i32 = arith.constant 7 : i32
    %cst = arith.constant 3.500000e+00 : f64
    %true_0 = arith.constant true
    %false = arith.constant false
    %0 = memref.get_global @morph_constant1 : memref<i1>
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    %1 = memref.get_global @morph_constant44 : memref<i1>
    %2 = memref.load %1[] : memref<i1>
    scf.if %true_0 {
      %19 = memref.load %0[] : memref<i1>
    } else {
    }
    %3 = call @collatz(%c7_i32, %true_0) : (i32, i1) -> i32
    %4 = call @collatz(%3, %false) : (i32, i1) -> i32
    %5 = arith.select %false, %c7_i32, %4 : i32
    %6 = scf.if %false -> (i32) {
      scf.yield %4 : i32
    } else {
      %19 = arith.subi %3, %4 : i32
      scf.yield %19 : i32
    }
    cf.cond_br %true, ^bb4, ^bb4
  ^bb4:  // 2 preds: ^bb3, ^bb3
    %c0_i32 = arith.constant 0 : i32
    %7 = memref.get_global @morph_constant5 : memref<i32>
    %8 = memref.load %7[] : memref<i32>
    %9 = arith.subi %3, %8 : i32
    vector.print %9 : i32
    %c1_i32 = arith.constant 1 : i32
    cf.cond_br %true, ^bb5, ^bb5
  ^bb5:  // 2 preds: ^bb4, ^bb4
    %10 = memref.get_global @morph_constant68 : memref<i32>
    %11 = memref.load %10[] : memref<i32>
    %12 = arith.addi %6, %11 : i32
    vector.print %12 : i32
    %false_1 = arith.constant false
    cf.cond_br %false_1, ^bb6, ^bb9
  ^bb6:  // pred: ^bb5
    %false_2 = arith.constant false
    %13 = memref.get_global @morph_constant89 : memref<i1>
    %true_3 = arith.constant true
    %14 = memref.get_global @morph_constant105 : memref<i1>
    %15 = memref.load %14[] : memref<i1>
    %16 = scf.if %15 -> (i1) {
      %19 = memref.load %13[] : memref<i1>
      scf.yield %19 : i1
    } else {
      scf.yield %false_2 : i1
    }
    %17 = memref.get_global @morph_constant109 : memref<i1>
    %18 = memref.load %17[] : memref<i1>
    cf.cond_br %18, ^bb7, ^bb9
  ^bb7:  // pred: ^bb6
    cf.br ^bb8
  ^bb8:  // pred: ^bb7
    cf.br ^bb9
  ^bb9:  // 3 preds: ^bb5, ^bb6, ^bb8
    return
  }
  spirv.module Logical GLSL450 {
    spirv.func @shader(%arg0: si32, %arg1: i1) -> si32 "None" {
      %cst3_si32 = spirv.Constant 3 : si32
      %0 = spirv.Variable : !spirv.ptr<si32, Function>
      %1 = spirv.SMulExtended %arg0, %cst3_si32 : !spirv.struct<(si32, si32)>
      %2 = spirv.CompositeExtract %1[0 : i32] : !spirv.struct<(si32, si32)>
      spirv.mlir.selection {
        spirv.BranchConditional %arg1, ^bb1, ^bb6
      ^bb1:  // pred: ^bb0
        spirv.Store "Function" %0, %2 : si32
        %false = spirv.Constant false
        spirv.BranchConditional %false, ^bb2, ^bb6
      ^bb2:  // pred: ^bb1
        %true = spirv.Constant true
        %3 = spirv.Select %arg1, %arg1, %true : i1, i1
        %false_0 = spirv.Constant false
        %4 = spirv.Select %false_0, %arg1, %arg1 : i1, i1
        spirv.BranchConditional %arg1, ^bb6, ^bb3
      ^bb3:  // pred: ^bb2
        spirv.BranchConditional %false, ^bb4, ^bb6
      ^bb4:  // pred: ^bb3
        spirv.BranchConditional %3, ^bb6, ^bb5
      ^bb5:  // pred: ^bb4
        spirv.Branch ^bb6
      ^bb6:  // 6 preds: ^bb0, ^bb1, ^bb2, ^bb3, ^bb4, ^bb5
        spirv.mlir.merge
      }
      spirv.ReturnValue %2 : si32
    }
  }
  emitc.func @scale(%arg0: ui32) -> ui32 {
    %0 = "emitc.constant"() <{value = 5 : ui32}> : () -> ui32
    %1 = "emitc.constant"() <{value = 5 : si32}> : () -> si32
    %2 = "emitc.constant"() <{value = 5 : ui32}> : () -> ui32
    %3 = cast %0 : ui32 to si32
    %4 = cast %3 : si32 to ui32
    %5 = mul %arg0, %2 : (ui32, ui32) -> ui32
    return %5 : ui32
  }
  func.func @launch(%arg0: memref<4xf32>, %arg1: tensor<4xf32>, %arg2: f32) -> tensor<4xf32> {
    %c1 = arith.constant 1 : index
    %0 = memref.get_global @morph_constant58 : memref<index>
    %true = arith.constant true
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %1 = memref.load %0[] : memref<index>
    gpu.launch blocks(%arg3, %arg4, %arg5) in (%arg9 = %c1, %arg10 = %1, %arg11 = %c1) threads(%arg6, %arg7, %arg8) in (%arg12 = %c1, %arg13 = %c1, %arg14 = %1) {
      %6 = arith.addi %arg3, %arg6 : index
      memref.store %arg2, %arg0[%6] : memref<4xf32>
      gpu.terminator
    }
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    omp.parallel {
      %false = arith.constant false
      scf.if %false {
      } else {
        omp.barrier
        %c-4294967295_i33 = arith.constant -4294967295 : i33
      }
      omp.terminator
    }
    %2 = linalg.fill ins(%arg2 : f32) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
    %true_0 = arith.constant true
    %3 = memref.get_global @morph_constant142 : memref<i1>
    %4 = memref.load %3[] : memref<i1>
    %5 = scf.if %4 -> (tensor<4xf32>) {
      %6 = tosa.add %2, %arg1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
      scf.yield %6 : tensor<4xf32>
    } else {
      scf.yield %arg1 : tensor<4xf32>
    }
    return %5 : tensor<4xf32>
  }
}

module {
  memref.global "private" @morph_constant26 : memref<i1> = dense<true>
  func.func @collatz(%arg0: i32, %arg1: i1) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %false = arith.constant false
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.muli %arg0, %c2_i32 : i32
    cf.cond_br %arg1, ^bb1(%0, %c0_i32 : i32, i32), ^bb1(%arg0, %c0_i32 : i32, i32)
  ^bb1(%1: i32, %2: i32):  // 5 preds: ^bb0, ^bb0, ^bb3, ^bb5, ^bb6
    %3 = arith.cmpi sle, %1, %c1_i32 : i32
    cf.cond_br %3, ^bb7, ^bb2
  ^bb2:  // pred: ^bb1
    %4 = arith.addi %2, %c1_i32 : i32
    %5 = arith.andi %1, %c1_i32 : i32
    cf.switch %5 : i32, [
      default: ^bb4,
      0: ^bb3
    ]
  ^bb3:  // pred: ^bb2
    %6 = arith.divsi %1, %c2_i32 : i32
    cf.br ^bb1(%6, %4 : i32, i32)
  ^bb4:  // pred: ^bb2
    %7 = arith.muli %1, %c3_i32 : i32
    %8 = arith.addi %7, %c1_i32 : i32
    %false_0 = arith.constant false
    cf.cond_br %false_0, ^bb5, ^bb5
  ^bb5:  // 2 preds: ^bb4, ^bb4
    cf.cond_br %false, ^bb6, ^bb1(%8, %4 : i32, i32)
  ^bb6:  // pred: ^bb5
    cf.br ^bb1(%8, %4 : i32, i32)
  ^bb7:  // 2 preds: ^bb1, ^bb8
    return %2 : i32
  ^bb8:  // no predecessors
    cf.br ^bb7
  }
  func.func @main() {
    %c7_i32 = arith.constant 7 : i32
    %true = arith.constant true
    %false = arith.constant false
    %true_0 = arith.constant true
    %0 = memref.get_global @morph_constant26 : memref<i1>
    %1 = memref.load %0[] : memref<i1>
    %2 = arith.andi %true, %1 : i1
    %3 = call @collatz(%c7_i32, %2) : (i32, i1) -> i32
    %4 = call @collatz(%3, %false) : (i32, i1) -> i32
    %5 = arith.subi %3, %4 : i32
    vector.print %3 : i32
    %c255_i32 = arith.constant 255 : i32
    vector.print %5 : i32
    return
  }
  spirv.module Logical GLSL450 {
    spirv.func @shader(%arg0: si32, %arg1: i1) -> si32 "None" {
      %cst3_ui32 = spirv.Constant 3 : ui32
      %cst3_si32 = spirv.Constant 3 : si32
      %0 = spirv.Variable : !spirv.ptr<si32, Function>
      %1 = spirv.Bitcast %cst3_ui32 : ui32 to si32
      %true = spirv.Constant true
      spirv.BranchConditional %true, ^bb2, ^bb1
    ^bb1:  // pred: ^bb0
      spirv.Branch ^bb2
    ^bb2:  // 2 preds: ^bb0, ^bb1
      %2 = spirv.Select %true, %arg0, %1 : i1, si32
      %3 = spirv.IMul %2, %1 : si32
      spirv.mlir.selection {
        spirv.BranchConditional %arg1, ^bb1, ^bb4
      ^bb1:  // pred: ^bb0
        spirv.Store "Function" %0, %3 : si32
        %false = spirv.Constant false
        spirv.BranchConditional %false, ^bb2, ^bb4
      ^bb2:  // pred: ^bb1
        spirv.BranchConditional %true, ^bb4, ^bb3
      ^bb3:  // pred: ^bb2
        spirv.Branch ^bb4
      ^bb4:  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb3
        spirv.mlir.merge
      }
      spirv.ReturnValue %3 : si32
    }
  }
  emitc.func @scale(%arg0: ui32) -> ui32 {
    %0 = "emitc.constant"() <{value = 5 : ui32}> : () -> ui32
    %1 = "emitc.constant"() <{value = 5 : si32}> : () -> si32
    %2 = "emitc.constant"() <{value = 5 : ui32}> : () -> ui32
    %3 = cast %1 : si32 to ui32
    %4 = mul %arg0, %3 : (ui32, ui32) -> ui32
    return %4 : ui32
  }
  func.func @launch(%arg0: memref<4xf32>, %arg1: tensor<4xf32>, %arg2: f32) -> tensor<4xf32> {
    %c1 = arith.constant 1 : index
    %false = arith.constant false
    cf.cond_br %false, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    gpu.launch blocks(%arg3, %arg4, %arg5) in (%arg9 = %c1, %arg10 = %c1, %arg11 = %c1) threads(%arg6, %arg7, %arg8) in (%arg12 = %c1, %arg13 = %c1, %arg14 = %c1) {
      %2 = arith.addi %arg3, %arg6 : index
      memref.store %arg2, %arg0[%2] : memref<4xf32>
      gpu.terminator
    }
    omp.parallel {
      omp.barrier
      omp.terminator
    }
    %0 = linalg.fill ins(%arg2 : f32) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
    %1 = tosa.add %0, %arg1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}

module {
  func.func @collatz(%arg0: i32, %arg1: i1, %arg2: i32, %arg3: i32) -> i32 {
    %c3_i32 = arith.constant 3 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.muli %arg0, %c2_i32 : i32
    cf.cond_br %arg1, ^bb1(%0, %c0_i32 : i32, i32), ^bb1(%c1_i32, %c0_i32 : i32, i32)
  ^bb1(%1: i32, %2: i32):  // 4 preds: ^bb0, ^bb0, ^bb3, ^bb4
    %3 = arith.cmpi sle, %c1_i32, %c3_i32 : i32
    cf.cond_br %3, ^bb5, ^bb2
  ^bb2:  // pred: ^bb1
    %4 = arith.andi %1, %c1_i32 : i32
    %5 = arith.addi %c1_i32, %1 : i32
    cf.switch %4 : i32, [
      default: ^bb4,
      0: ^bb3
    ]
  ^bb3:  // pred: ^bb2
    %6 = arith.divsi %c3_i32, %arg3 : i32
    cf.br ^bb1(%5, %6 : i32, i32)
  ^bb4:  // pred: ^bb2
    %7 = arith.addi %2, %c3_i32 : i32
    %8 = arith.muli %arg2, %c3_i32 : i32
    cf.br ^bb1(%arg2, %8 : i32, i32)
  ^bb5:  // 2 preds: ^bb1, ^bb6
    return %0 : i32
  ^bb6:  // no predecessors
    cf.br ^bb5
  }
  func.func @main() {
    %c7_i32 = arith.constant 7 : i32
    %true = arith.constant true
    %false = arith.constant false
    %0 = call @collatz(%c7_i32, %true, %c7_i32, %c7_i32) : (i32, i1, i32, i32) -> i32
    %c1_i32 = arith.constant 1 : i32
    %1 = arith.divsi %c1_i32, %c7_i32 : i32
    vector.print %0 : i32
    %2 = call @collatz(%1, %false, %0, %c1_i32) : (i32, i1, i32, i32) -> i32
    %3 = arith.subi %0, %2 : i32
    vector.print %c1_i32 : i32
    return
  }
  spirv.module Logical GLSL450 {
    spirv.func @shader(%arg0: si32, %arg1: i1) -> si32 "None" {
      %0 = spirv.Variable : !spirv.ptr<si32, Function>
      %1 = spirv.IMul %arg0, %arg0 : si32
      %cst3_si32 = spirv.Constant 3 : si32
      spirv.mlir.selection {
        spirv.BranchConditional %arg1, ^bb1, ^bb2
      ^bb1:  // pred: ^bb0
        spirv.Store "Function" %0, %1 : si32
        spirv.Branch ^bb2
      ^bb2:  // 2 preds: ^bb0, ^bb1
        spirv.mlir.merge
      }
      spirv.ReturnValue %1 : si32
    }
  }
  emitc.func @scale(%arg0: ui32, %arg1: ui32) -> ui32 {
    %0 = "emitc.constant"() <{value = 5 : ui32}> : () -> ui32
    %1 = mul %arg1, %0 : (ui32, ui32) -> ui32
    return %1 : ui32
  }
  func.func @launch(%arg0: memref<4xf32>, %arg1: tensor<4xf32>, %arg2: f32) -> tensor<4xf32> {
    %c1 = arith.constant 1 : index
    gpu.launch blocks(%arg3, %arg4, %arg5) in (%arg9 = %c1, %arg10 = %c1, %arg11 = %c1) threads(%arg6, %arg7, %arg8) in (%arg12 = %c1, %arg13 = %c1, %arg14 = %c1) {
      %2 = arith.addi %arg3, %arg12 : index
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

// Dialects that the transformations know little or nothing of.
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

// A recurrence carried through a loop in a tensor, then read as a buffer.
func.func @extend(%t: tensor<10xi32>, %n: index) -> tensor<10xi32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %fresh = bufferization.alloc_tensor() copy(%t) : tensor<10xi32>
  %result = scf.for %i = %c2 to %n step %c1 iter_args(%terms = %fresh) -> tensor<10xi32> {
    %previous = arith.subi %i, %c1 : index
    %x = tensor.extract %terms[%previous] : tensor<10xi32>
    %y = tensor.extract %t[%i] : tensor<10xi32>
    %sum = arith.addi %x, %y : i32
    %next = tensor.insert %sum into %terms[%i] : tensor<10xi32>
    scf.yield %next : tensor<10xi32>
  }
  return %result : tensor<10xi32>
}

func.func @main() {
  %t = arith.constant dense<[46, -38, 15, 6, 19, 49, -26, 96, -2, 70]> : tensor<10xi32>
  %n = arith.constant 8 : index
  %terms = call @extend(%t, %n) : (tensor<10xi32>, index) -> tensor<10xi32>
  %buffer = bufferization.to_buffer %terms read_only : tensor<10xi32> to memref<10xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  scf.for %i = %c0 to %c10 step %c1 {
    %element = memref.load %buffer[%i] : memref<10xi32>
    vector.print %element : i32
  }
  return
}

// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %pad_i32 = arith.constant 0 : i32
  %true = arith.constant true
  %t = arith.constant dense<[1, 2]> : tensor<2xi32>
  %fresh = bufferization.alloc_tensor(%c2) : tensor<?xi32>
  %static1 = tensor.cast %fresh : tensor<?xi32> to tensor<2xi32>
  %shown1 = vector.transfer_read %static1[%c0], %pad_i32 : tensor<2xi32>, vector<2xi32>
  vector.print %shown1 : vector<2xi32>
  // CHECK: ( poison, poison )
  %copied = bufferization.alloc_tensor() copy(%t) : tensor<2xi32>
  %shown2 = vector.transfer_read %copied[%c0], %pad_i32 : tensor<2xi32>, vector<2xi32>
  vector.print %shown2 : vector<2xi32>
  // CHECK-NEXT: ( 1, 2 )
  %placed = bufferization.materialize_in_destination %t in %fresh : (tensor<2xi32>, tensor<?xi32>) -> tensor<?xi32>
  %static3 = tensor.cast %placed : tensor<?xi32> to tensor<2xi32>
  %shown3 = vector.transfer_read %static3[%c0], %pad_i32 : tensor<2xi32>, vector<2xi32>
  vector.print %shown3 : vector<2xi32>
  // CHECK-NEXT: ( 1, 2 )
  %strided = bufferization.to_buffer %t : tensor<2xi32> to memref<2xi32, strided<[?], offset: ?>>
  %second = memref.load %strided[%c1] : memref<2xi32, strided<[?], offset: ?>>
  vector.print %second : i32
  // CHECK-NEXT: 2
  %buffer = memref.alloc() : memref<2xi32>
  bufferization.materialize_in_destination %t in writable %buffer : (tensor<2xi32>, memref<2xi32>) -> ()
  %back = bufferization.to_tensor %buffer restrict : memref<2xi32> to tensor<2xi32>
  %shown4 = vector.transfer_read %back[%c0], %pad_i32 : tensor<2xi32>, vector<2xi32>
  vector.print %shown4 : vector<2xi32>
  // CHECK-NEXT: ( 1, 2 )
  %clone = bufferization.clone %buffer : memref<2xi32> to memref<2xi32>

  // The buffer is freed once though it is listed twice, and the clone is kept.
  %owned:2 = bufferization.dealloc (%buffer, %buffer, %clone : memref<2xi32>, memref<2xi32>, memref<2xi32>)
      if (%true, %true, %true) retain (%clone, %strided : memref<2xi32>, memref<2xi32, strided<[?], offset: ?>>)
  vector.print %owned#0 : i1
  // CHECK-NEXT: 1
  vector.print %owned#1 : i1
  // CHECK-NEXT: 0
  %shown5 = vector.transfer_read %clone[%c0], %pad_i32 : memref<2xi32>, vector<2xi32>
  vector.print %shown5 : vector<2xi32>
  // CHECK-NEXT: ( 1, 2 )
  bufferization.dealloc_tensor %copied : tensor<2xi32>
  return
}

// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %i9 = arith.constant 9 : i32
  %pad_i32 = arith.constant 0 : i32
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %padded = vector.transfer_read %t[%c1, %c1], %i9 : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %padded : vector<2x3xi32>
  // CHECK: ( ( 5, 6, 9 ), ( 9, 9, 9 ) )
  %repeated = vector.transfer_read %t[%c0, %c2], %i9 {in_bounds = [true, true], permutation_map = affine_map<(i, j) -> (i, 0)>} : tensor<2x3xi32>, vector<2x2xi32>
  vector.print %repeated : vector<2x2xi32>
  // CHECK-NEXT: ( ( 3, 3 ), ( 6, 6 ) )
  // A mask has the dimensions of the tensor, not those of the vector.
  %mask = vector.constant_mask [1, 2] : vector<2x3xi1>
  %turned = vector.transfer_read %t[%c0, %c0], %i9, %mask {permutation_map = affine_map<(i, j) -> (j, i)>} : tensor<2x3xi32>, vector<3x2xi32>
  vector.print %turned : vector<3x2xi32>
  // CHECK-NEXT: ( ( 1, 9 ), ( 2, 9 ), ( 9, 9 ) )
  %sevens = arith.constant dense<7> : vector<2x3xi32>
  %passed = vector.mask %mask, %sevens { vector.transfer_read %t[%c0, %c2], %i9 : tensor<2x3xi32>, vector<2x3xi32> } : vector<2x3xi1> -> vector<2x3xi32>
  vector.print %passed : vector<2x3xi32>
  // CHECK-NEXT: ( ( 3, 9, 7 ), ( 7, 7, 7 ) )

  %v = arith.constant dense<[[10, 20], [30, 40], [50, 60]]> : vector<3x2xi32>
  %clipped = vector.transfer_write %v, %t[%c0, %c2] : vector<3x2xi32>, tensor<2x3xi32>
  %shown1 = vector.transfer_read %clipped[%c0, %c0], %pad_i32 : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %shown1 : vector<2x3xi32>
  // CHECK-NEXT: ( ( 1, 2, 10 ), ( 4, 5, 30 ) )
  %masked = vector.mask %mask { vector.transfer_write %v, %t[%c0, %c0] {permutation_map = affine_map<(i, j) -> (j, i)>} : vector<3x2xi32>, tensor<2x3xi32> } : vector<2x3xi1> -> tensor<2x3xi32>
  %shown2 = vector.transfer_read %masked[%c0, %c0], %pad_i32 : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %shown2 : vector<2x3xi32>
  // CHECK-NEXT: ( ( 10, 30, 3 ), ( 4, 5, 6 ) )

  %pairs = memref.alloca() : memref<2xvector<2xi32>>
  %pad = arith.constant dense<-1> : vector<2xi32>
  vector.transfer_write %v, %pairs[%c0] : vector<3x2xi32>, memref<2xvector<2xi32>>
  %nested = vector.transfer_read %pairs[%c1], %pad : memref<2xvector<2xi32>>, vector<2x2xi32>
  vector.print %nested : vector<2x2xi32>
  // CHECK-NEXT: ( ( 30, 40 ), ( -1, -1 ) )
  %cell = memref.alloca() : memref<i32>
  %single = arith.constant dense<5> : vector<i32>
  vector.transfer_write %single, %cell[] : vector<i32>, memref<i32>
  %shown3 = vector.transfer_read %cell[], %pad_i32 : memref<i32>, vector<i32>
  vector.print %shown3 : vector<i32>
  // CHECK-NEXT: ( 5 )
  return
}

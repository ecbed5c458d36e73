// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad_i32 = arith.constant 0 : i32
  %buffer = memref.alloca() : memref<2x3xi32>
  %m = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  vector.store %m, %buffer[%c0, %c0] : memref<2x3xi32>, vector<2x3xi32>
  %box = vector.load %buffer[%c0, %c1] : memref<2x3xi32>, vector<2x2xi32>
  vector.print %box : vector<2x2xi32>
  // CHECK: ( ( 2, 3 ), ( 5, 6 ) )
  %whole = vector.type_cast %buffer : memref<2x3xi32> to memref<vector<2x3xi32>>
  %cast = memref.load %whole[] : memref<vector<2x3xi32>>
  vector.print %cast : vector<2x3xi32>
  // CHECK-NEXT: ( ( 1, 2, 3 ), ( 4, 5, 6 ) )

  %mask = arith.constant dense<[true, false, true, false]> : vector<4xi1>
  %v = arith.constant dense<[10, 20, 30, 40]> : vector<4xi32>
  %masked = vector.maskedload %buffer[%c1, %c0], %mask, %v : memref<2x3xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.print %masked : vector<4xi32>
  // CHECK-NEXT: ( 4, 20, 6, 40 )
  %expanded = vector.expandload %buffer[%c1, %c1], %mask, %v : memref<2x3xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.print %expanded : vector<4xi32>
  // CHECK-NEXT: ( 5, 20, 6, 40 )
  // Index 4 runs on into the next row.
  %indices = arith.constant dense<[4, 99, -1, 99]> : vector<4xi32>
  %gathered = vector.gather %buffer[%c0, %c1] [%indices], %mask, %v : memref<2x3xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.print %gathered : vector<4xi32>
  // CHECK-NEXT: ( 6, 20, 1, 40 )
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %all = vector.constant_mask [4] : vector<4xi1>
  %guarded = vector.mask %mask { vector.gather %t[%c0, %c1] [%indices], %all, %v : tensor<2x3xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  vector.print %guarded : vector<4xi32>
  // CHECK-NEXT: ( 6, 20, 1, 40 )

  vector.maskedstore %buffer[%c0, %c0], %mask, %v : memref<2x3xi32>, vector<4xi1>, vector<4xi32>
  vector.compressstore %buffer[%c1, %c0], %mask, %v : memref<2x3xi32>, vector<4xi1>, vector<4xi32>
  %shown1 = vector.transfer_read %buffer[%c0, %c0], %pad_i32 : memref<2x3xi32>, vector<2x3xi32>
  vector.print %shown1 : vector<2x3xi32>
  // CHECK-NEXT: ( ( 10, 2, 30 ), ( 10, 30, 6 ) )
  vector.scatter %buffer[%c0, %c1] [%indices], %mask, %v : memref<2x3xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32>
  %shown2 = vector.transfer_read %buffer[%c0, %c0], %pad_i32 : memref<2x3xi32>, vector<2x3xi32>
  vector.print %shown2 : vector<2x3xi32>
  // CHECK-NEXT: ( ( 30, 2, 30 ), ( 10, 30, 10 ) )
  %scattered = vector.scatter %t[%c0, %c1] [%indices], %mask, %v : tensor<2x3xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> -> tensor<2x3xi32>
  %shown3 = vector.transfer_read %scattered[%c0, %c0], %pad_i32 : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %shown3 : vector<2x3xi32>
  // CHECK-NEXT: ( ( 30, 2, 3 ), ( 4, 5, 10 ) )
  return
}

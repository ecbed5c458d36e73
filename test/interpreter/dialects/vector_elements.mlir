// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c9 = arith.constant 9 : index
  %cm1 = arith.constant -1 : index
  %i1 = arith.constant 1 : i32
  %m = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %v = arith.constant dense<[7, 8, 9]> : vector<3xi32>
  %row = vector.extract %m[1] : vector<3xi32> from vector<2x3xi32>
  vector.print %row : vector<3xi32>
  // CHECK: ( 4, 5, 6 )
  %element = vector.extract %m[%c1, 2] : i32 from vector<2x3xi32>
  vector.print %element : i32
  // CHECK-NEXT: 6
  %beyond = vector.extract %m[0, %c3] : i32 from vector<2x3xi32>
  vector.print %beyond : i32
  // CHECK-NEXT: poison
  %inserted = vector.insert %v, %m[%c0] : vector<3xi32> into vector<2x3xi32>
  vector.print %inserted : vector<2x3xi32>
  // CHECK-NEXT: ( ( 7, 8, 9 ), ( 4, 5, 6 ) )
  %spoilt = vector.insert %i1, %v[-1] : i32 into vector<3xi32>
  vector.print %spoilt : vector<3xi32>
  // CHECK-NEXT: ( poison, poison, poison )
  %box = vector.extract_strided_slice %m {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x3xi32> to vector<2x2xi32>
  vector.print %box : vector<2x2xi32>
  // CHECK-NEXT: ( ( 2, 3 ), ( 5, 6 ) )
  %parts:3 = vector.to_elements %v : vector<3xi32>
  %pair = vector.from_elements %parts#2, %parts#0 : vector<2xi32>
  vector.print %pair : vector<2xi32>
  // CHECK-NEXT: ( 9, 7 )
  %patched = vector.insert_strided_slice %pair, %m {offsets = [1, 1], strides = [1]} : vector<2xi32> into vector<2x3xi32>
  vector.print %patched : vector<2x3xi32>
  // CHECK-NEXT: ( ( 1, 2, 3 ), ( 4, 9, 7 ) )
  %steps = vector.step : vector<3xindex>
  vector.print %steps : vector<3xindex>
  // CHECK-NEXT: ( 0, 1, 2 )

  %splat = vector.broadcast %i1 : i32 to vector<2xi32>
  vector.print %splat : vector<2xi32>
  // CHECK-NEXT: ( 1, 1 )
  %column = vector.shape_cast %pair : vector<2xi32> to vector<2x1xi32>
  %stretched = vector.broadcast %column : vector<2x1xi32> to vector<1x2x2xi32>
  vector.print %stretched : vector<1x2x2xi32>
  // CHECK-NEXT: ( ( ( 9, 9 ), ( 7, 7 ) ) )
  %cube = vector.shape_cast %m : vector<2x3xi32> to vector<1x2x3xi32>
  %turned = vector.transpose %cube, [2, 0, 1] : vector<1x2x3xi32> to vector<3x1x2xi32>
  vector.print %turned : vector<3x1x2xi32>
  // CHECK-NEXT: ( ( ( 1, 4 ) ), ( ( 2, 5 ) ), ( ( 3, 6 ) ) )
  %shuffled = vector.shuffle %v, %pair [4, -1, 1] : vector<3xi32>, vector<2xi32>
  vector.print %shuffled : vector<3xi32>
  // CHECK-NEXT: ( 7, poison, 8 )
  %rows = vector.shuffle %m, %inserted [2, 1] : vector<2x3xi32>, vector<2x3xi32>
  vector.print %rows : vector<2x3xi32>
  // CHECK-NEXT: ( ( 7, 8, 9 ), ( 4, 5, 6 ) )
  %woven = vector.interleave %m, %rows : vector<2x3xi32> -> vector<2x6xi32>
  vector.print %woven : vector<2x6xi32>
  // CHECK-NEXT: ( ( 1, 7, 2, 8, 3, 9 ), ( 4, 4, 5, 5, 6, 6 ) )
  %even, %odd = vector.deinterleave %box : vector<2x2xi32> -> vector<2x1xi32>
  vector.print %even : vector<2x1xi32>
  // CHECK-NEXT: ( ( 2 ), ( 5 ) )
  vector.print %odd : vector<2x1xi32>
  // CHECK-NEXT: ( ( 3 ), ( 6 ) )
  %halves = vector.bitcast %shuffled : vector<3xi32> to vector<6xi16>
  vector.print %halves : vector<6xi16>
  // CHECK-NEXT: ( 7, 0, poison, poison, 8, 0 )
  %bytes = arith.constant dense<[1, 2, 3]> : vector<3xi8>
  %odd_width = vector.bitcast %bytes : vector<3xi8> to vector<2xi12>
  vector.print %odd_width : vector<2xi12>
  // CHECK-NEXT: ( 513, 48 )

  %constant_mask = vector.constant_mask [1, 2] : vector<2x3xi1>
  vector.print %constant_mask : vector<2x3xi1>
  // CHECK-NEXT: ( ( 1, 1, 0 ), ( 0, 0, 0 ) )
  %clamped = vector.create_mask %c9, %c1 : vector<2x3xi1>
  vector.print %clamped : vector<2x3xi1>
  // CHECK-NEXT: ( ( 1, 0, 0 ), ( 1, 0, 0 ) )
  %negative = vector.create_mask %cm1 : vector<2xi1>
  vector.print %negative : vector<2xi1>
  // CHECK-NEXT: ( 0, 0 )
  %selected = vector.mask %clamped, %m { vector.yield %rows : vector<2x3xi32> } : vector<2x3xi1> -> vector<2x3xi32>
  vector.print %selected : vector<2x3xi32>
  // CHECK-NEXT: ( ( 7, 2, 3 ), ( 4, 5, 6 ) )
  return
}

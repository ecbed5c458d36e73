// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

#matvec = {
  indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
  iterator_types = ["parallel", "reduction"]
}

func.func @main() {
  %f4097 = arith.constant 4097.0 : f32
  %i10 = arith.constant 10 : i32
  %m = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %v = arith.constant dense<[3, -2, 6]> : vector<3xi32>
  %pair = arith.constant dense<[10, 20]> : vector<2xi32>
  %add = vector.reduction <add>, %v : vector<3xi32> into i32
  vector.print %add : i32
  // CHECK: 7
  %mul = vector.reduction <mul>, %v : vector<3xi32> into i32
  vector.print %mul : i32
  // CHECK-NEXT: -36
  %minsi = vector.reduction <minsi>, %v : vector<3xi32> into i32
  vector.print %minsi : i32
  // CHECK-NEXT: -2
  %minui = vector.reduction <minui>, %v : vector<3xi32> into i32
  vector.print %minui : i32
  // CHECK-NEXT: 3
  %maxsi = vector.reduction <maxsi>, %v : vector<3xi32> into i32
  vector.print %maxsi : i32
  // CHECK-NEXT: 6
  %maxui = vector.reduction <maxui>, %v : vector<3xi32> into i32
  vector.print %maxui : i32
  // CHECK-NEXT: -2
  %xor = vector.reduction <xor>, %v : vector<3xi32> into i32
  vector.print %xor : i32
  // CHECK-NEXT: -5
  %and = vector.reduction <and>, %v : vector<3xi32> into i32
  vector.print %and : i32
  // CHECK-NEXT: 2
  %or = vector.reduction <or>, %v : vector<3xi32> into i32
  vector.print %or : i32
  // CHECK-NEXT: -1
  %with_nan = arith.constant dense<[1.0, 0x7FC00000, -4.0]> : vector<3xf32>
  %minnumf = vector.reduction <minnumf>, %with_nan : vector<3xf32> into f32
  vector.print %minnumf : f32
  // CHECK-NEXT: -4
  %maxnumf = vector.reduction <maxnumf>, %with_nan : vector<3xf32> into f32
  vector.print %maxnumf : f32
  // CHECK-NEXT: 1
  %minimumf = vector.reduction <minimumf>, %with_nan : vector<3xf32> into f32
  vector.print %minimumf : f32
  // CHECK-NEXT: nan
  %maximumf = vector.reduction <maximumf>, %with_nan : vector<3xf32> into f32
  vector.print %maximumf : f32
  // CHECK-NEXT: nan
  %first_two = vector.constant_mask [2] : vector<3xi1>
  %masked = vector.mask %first_two { vector.reduction <mul>, %v, %i10 : vector<3xi32> into i32 } : vector<3xi1> -> i32
  vector.print %masked : i32
  // CHECK-NEXT: -60
  %none = vector.constant_mask [0] : vector<3xi1>
  %neutral = vector.mask %none { vector.reduction <minsi>, %v : vector<3xi32> into i32 } : vector<3xi1> -> i32
  vector.print %neutral : i32
  // CHECK-NEXT: 2147483647

  %rows = vector.multi_reduction <add>, %m, %pair [1] : vector<2x3xi32> to vector<2xi32>
  vector.print %rows : vector<2xi32>
  // CHECK-NEXT: ( 16, 35 )
  %corner = vector.constant_mask [1, 2] : vector<2x3xi1>
  %total = vector.mask %corner { vector.multi_reduction <add>, %m, %i10 [0, 1] : vector<2x3xi32> to i32 } : vector<2x3xi1> -> i32
  vector.print %total : i32
  // CHECK-NEXT: 13

  // Narrow operands are sign-extended before they are multiplied.
  %narrow = arith.constant dense<[[100, 100, 0], [-1, 0, 0]]> : vector<2x3xi8>
  %weights = arith.constant dense<[3, -2, 6]> : vector<3xi8>
  %product = vector.contract #matvec %narrow, %weights, %pair : vector<2x3xi8>, vector<3xi8> into vector<2xi32>
  vector.print %product : vector<2xi32>
  // CHECK-NEXT: ( 110, 17 )
  %partial = vector.mask %corner { vector.contract #matvec %m, %v, %pair : vector<2x3xi32>, vector<3xi32> into vector<2xi32> } : vector<2x3xi1> -> vector<2xi32>
  vector.print %partial : vector<2xi32>
  // CHECK-NEXT: ( 9, 20 )

  %outer = vector.outerproduct %pair, %v : vector<2xi32>, vector<3xi32>
  vector.print %outer : vector<2x3xi32>
  // CHECK-NEXT: ( ( 30, -20, 60 ), ( 60, -40, 120 ) )
  %greater = vector.mask %corner { vector.outerproduct %pair, %v, %m {kind = #vector.kind<maxsi>} : vector<2xi32>, vector<3xi32> } : vector<2x3xi1> -> vector<2x3xi32>
  vector.print %greater : vector<2x3xi32>
  // CHECK-NEXT: ( ( 30, 2, 3 ), ( 4, 5, 6 ) )
  // 4097 * 4097 is 16785409, which f32 cannot hold: only fusing keeps the 1.
  %factor = arith.constant dense<4097.0> : vector<1xf32>
  %addend = arith.constant dense<-16785408.0> : vector<1xf32>
  %fused = vector.fma %factor, %factor, %addend : vector<1xf32>
  vector.print %fused : vector<1xf32>
  // CHECK-NEXT: ( 1 )
  %axpy = vector.outerproduct %factor, %f4097, %addend : vector<1xf32>, f32
  vector.print %axpy : vector<1xf32>
  // CHECK-NEXT: ( 1 )

  %inclusive:2 = vector.scan <add>, %m, %pair {inclusive = true, reduction_dim = 1} : vector<2x3xi32>, vector<2xi32>
  vector.print %inclusive#0 : vector<2x3xi32>
  // CHECK-NEXT: ( ( 1, 3, 6 ), ( 4, 9, 15 ) )
  vector.print %inclusive#1 : vector<2xi32>
  // CHECK-NEXT: ( 6, 15 )
  %exclusive:2 = vector.scan <mul>, %m, %v {inclusive = false, reduction_dim = 0} : vector<2x3xi32>, vector<3xi32>
  vector.print %exclusive#0 : vector<2x3xi32>
  // CHECK-NEXT: ( ( 3, -2, 6 ), ( 3, -4, 18 ) )
  vector.print %exclusive#1 : vector<3xi32>
  // CHECK-NEXT: ( 3, -4, 18 )
  return
}

// RUN: mlir-morph run %s --vscale=2 | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %i9 = arith.constant 9 : i32
  %scale = vector.vscale
  vector.print %scale : index
  // CHECK: 2
  %steps = vector.step : vector<[2]xindex>
  vector.print %steps : vector<[2]xindex>
  // CHECK-NEXT: ( 0, 1, 2, 3 )
  %fixed = vector.scalable.extract %steps[2] : vector<2xindex> from vector<[2]xindex>
  vector.print %fixed : vector<2xindex>
  // CHECK-NEXT: ( 2, 3 )
  %upper = vector.scalable.extract %steps[1] : vector<[1]xindex> from vector<[2]xindex>
  vector.print %upper : vector<[1]xindex>
  // CHECK-NEXT: ( 2, 3 )
  %nines = arith.constant dense<9> : vector<[4]xindex>
  %scaled = vector.scalable.insert %steps, %nines[2] : vector<[2]xindex> into vector<[4]xindex>
  vector.print %scaled : vector<[4]xindex>
  // CHECK-NEXT: ( 9, 9, 9, 9, 0, 1, 2, 3 )
  %unscaled = vector.scalable.insert %fixed, %nines[2] : vector<2xindex> into vector<[4]xindex>
  vector.print %unscaled : vector<[4]xindex>
  // CHECK-NEXT: ( 9, 9, 2, 3, 9, 9, 9, 9 )
  %all = vector.constant_mask [2] : vector<[2]xi1>
  vector.print %all : vector<[2]xi1>
  // CHECK-NEXT: ( 1, 1, 1, 1 )
  %t = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %read = vector.transfer_read %t[%c0], %i9 : tensor<3xi32>, vector<[2]xi32>
  vector.print %read : vector<[2]xi32>
  // CHECK-NEXT: ( 1, 2, 3, 9 )
  return
}

// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %i8_127 = arith.constant 127 : i8
  %i8_1 = arith.constant 1 : i8
  %i8_m1 = arith.constant -1 : i8
  %i8_2 = arith.constant 2 : i8
  %i8_m128 = arith.constant -128 : i8
  %i8_64 = arith.constant 64 : i8
  %i8_m7 = arith.constant -7 : i8
  %i8_7 = arith.constant 7 : i8
  %i8_8 = arith.constant 8 : i8
  %i128_18446744073709551616 = arith.constant 18446744073709551616 : i128
  %i128_3 = arith.constant 3 : i128
  %v2xi8_127_1 = arith.constant dense<[127,1]> : vector<2xi8>
  %v2xi8_1 = arith.constant dense<1> : vector<2xi8>
  %i32_200 = arith.constant 200 : i32
  %i32_m7 = arith.constant -7 : i32
  %index_300 = arith.constant 300 : index
  %i1_true = arith.constant true
  %i1_false = arith.constant false

  %0 = arith.addi %i8_127, %i8_1 : i8
  vector.print %0 : i8
  // CHECK: -128

  %1 = arith.addi %i8_127, %i8_1 overflow<nsw> : i8
  vector.print %1 : i8
  // CHECK-NEXT: poison

  %2 = arith.addi %i8_127, %i8_1 overflow<nuw> : i8
  vector.print %2 : i8
  // CHECK-NEXT: -128

  %3 = arith.addi %i8_m1, %i8_1 overflow<nuw> : i8
  vector.print %3 : i8
  // CHECK-NEXT: poison

  %4 = arith.addi %i8_m1, %i8_1 overflow<nsw> : i8
  vector.print %4 : i8
  // CHECK-NEXT: 0

  %5 = arith.subi %i8_1, %i8_2 : i8
  vector.print %5 : i8
  // CHECK-NEXT: -1

  %6 = arith.subi %i8_1, %i8_2 overflow<nuw> : i8
  vector.print %6 : i8
  // CHECK-NEXT: poison

  %7 = arith.subi %i8_m128, %i8_1 overflow<nsw> : i8
  vector.print %7 : i8
  // CHECK-NEXT: poison

  %8 = arith.muli %i8_64, %i8_2 : i8
  vector.print %8 : i8
  // CHECK-NEXT: -128

  %9 = arith.muli %i8_64, %i8_2 overflow<nsw> : i8
  vector.print %9 : i8
  // CHECK-NEXT: poison

  %10 = arith.muli %i8_64, %i8_2 overflow<nuw> : i8
  vector.print %10 : i8
  // CHECK-NEXT: -128

  %11 = arith.muli %i8_m1, %i8_2 overflow<nuw> : i8
  vector.print %11 : i8
  // CHECK-NEXT: poison

  %12 = arith.divsi %i8_m7, %i8_2 : i8
  vector.print %12 : i8
  // CHECK-NEXT: -3

  %13 = arith.divsi %i8_m7, %i8_2 exact : i8
  vector.print %13 : i8
  // CHECK-NEXT: poison

  %14 = arith.divui %i8_m7, %i8_2 : i8
  vector.print %14 : i8
  // CHECK-NEXT: 124

  %15 = arith.divui %i8_64, %i8_2 exact : i8
  vector.print %15 : i8
  // CHECK-NEXT: 32

  %16 = arith.ceildivsi %i8_m7, %i8_2 : i8
  vector.print %16 : i8
  // CHECK-NEXT: -3

  %17 = arith.ceildivsi %i8_7, %i8_2 : i8
  vector.print %17 : i8
  // CHECK-NEXT: 4

  %18 = arith.ceildivui %i8_m7, %i8_2 : i8
  vector.print %18 : i8
  // CHECK-NEXT: 125

  %19 = arith.floordivsi %i8_m7, %i8_2 : i8
  vector.print %19 : i8
  // CHECK-NEXT: -4

  %20 = arith.remsi %i8_m7, %i8_2 : i8
  vector.print %20 : i8
  // CHECK-NEXT: -1

  %21 = arith.remui %i8_m7, %i8_2 : i8
  vector.print %21 : i8
  // CHECK-NEXT: 1

  %22 = arith.andi %i8_7, %i8_m7 : i8
  vector.print %22 : i8
  // CHECK-NEXT: 1

  %23 = arith.ori %i8_7, %i8_m7 : i8
  vector.print %23 : i8
  // CHECK-NEXT: -1

  %24 = arith.xori %i8_7, %i8_m7 : i8
  vector.print %24 : i8
  // CHECK-NEXT: -2

  %25 = arith.shli %i8_1, %i8_7 : i8
  vector.print %25 : i8
  // CHECK-NEXT: -128

  %26 = arith.shli %i8_1, %i8_8 : i8
  vector.print %26 : i8
  // CHECK-NEXT: poison

  %27 = arith.shli %i8_1, %i8_7 overflow<nsw> : i8
  vector.print %27 : i8
  // CHECK-NEXT: poison

  %28 = arith.shli %i8_2, %i8_7 overflow<nuw> : i8
  vector.print %28 : i8
  // CHECK-NEXT: poison

  %29 = arith.shrsi %i8_m7, %i8_1 : i8
  vector.print %29 : i8
  // CHECK-NEXT: -4

  %30 = arith.shrsi %i8_m7, %i8_1 exact : i8
  vector.print %30 : i8
  // CHECK-NEXT: poison

  %31 = arith.shrui %i8_m7, %i8_1 : i8
  vector.print %31 : i8
  // CHECK-NEXT: 124

  %32 = arith.shrui %i8_64, %i8_2 exact : i8
  vector.print %32 : i8
  // CHECK-NEXT: 16

  %33 = arith.shrui %i8_1, %i8_8 : i8
  vector.print %33 : i8
  // CHECK-NEXT: poison

  %34 = arith.maxsi %i8_m7, %i8_2 : i8
  vector.print %34 : i8
  // CHECK-NEXT: 2

  %35 = arith.maxui %i8_m7, %i8_2 : i8
  vector.print %35 : i8
  // CHECK-NEXT: -7

  %36 = arith.minsi %i8_m7, %i8_2 : i8
  vector.print %36 : i8
  // CHECK-NEXT: -7

  %37 = arith.minui %i8_m7, %i8_2 : i8
  vector.print %37 : i8
  // CHECK-NEXT: 2

  %38 = arith.muli %i128_18446744073709551616, %i128_3 : i128
  vector.print %38 : i128
  // CHECK-NEXT: 55340232221128654848

  %39 = arith.addi %v2xi8_127_1, %v2xi8_1 overflow<nsw> : vector<2xi8>
  vector.print %39 : vector<2xi8>
  // CHECK-NEXT: ( poison, 2 )

  %40 = arith.extsi %i8_m7 : i8 to i32
  vector.print %40 : i32
  // CHECK-NEXT: -7

  %41 = arith.extui %i8_m7 : i8 to i32
  vector.print %41 : i32
  // CHECK-NEXT: 249

  %42 = arith.trunci %i32_200 : i32 to i8
  vector.print %42 : i8
  // CHECK-NEXT: -56

  %43 = arith.trunci %i32_200 overflow<nsw> : i32 to i8
  vector.print %43 : i8
  // CHECK-NEXT: poison

  %44 = arith.trunci %i32_200 overflow<nuw> : i32 to i8
  vector.print %44 : i8
  // CHECK-NEXT: -56

  %45 = arith.trunci %i32_m7 overflow<nuw> : i32 to i8
  vector.print %45 : i8
  // CHECK-NEXT: poison

  %46 = arith.index_cast %index_300 : index to i8
  vector.print %46 : i8
  // CHECK-NEXT: 44

  %47 = arith.index_castui %i8_m7 : i8 to index
  vector.print %47 : index
  // CHECK-NEXT: 249

  %48 = arith.cmpi slt, %i8_m7, %i8_2 : i8
  vector.print %48 : i1
  // CHECK-NEXT: 1

  %49 = arith.cmpi ult, %i8_m7, %i8_2 : i8
  vector.print %49 : i1
  // CHECK-NEXT: 0

  %50 = arith.select %i1_true, %i8_2, %1 : i8
  vector.print %50 : i8
  // CHECK-NEXT: 2

  %51 = arith.select %i1_false, %i8_2, %1 : i8
  vector.print %51 : i8
  // CHECK-NEXT: poison

  %sum, %carry = arith.addui_extended %i8_m7, %i8_8 : i8, i1
  vector.print %sum : i8 punctuation <comma>
  vector.print %carry : i1
  // CHECK-NEXT: 1, 1

  %signed:2 = arith.mulsi_extended %i8_m7, %i8_64 : i8
  %unsigned:2 = arith.mului_extended %i8_m7, %i8_64 : i8
  vector.print %signed#0 : i8 punctuation <comma>
  vector.print %signed#1 : i8 punctuation <comma>
  vector.print %unsigned#1 : i8
  // CHECK-NEXT: 64, -2, 62
  return
}

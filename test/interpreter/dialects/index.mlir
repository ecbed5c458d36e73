// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

// An index is printed as unsigned.
func.func @main() {
  %index_7 = arith.constant 7 : index
  %index_2 = arith.constant 2 : index
  %index_m7 = arith.constant -7 : index
  %index_m2 = arith.constant -2 : index
  %index_64 = arith.constant 64 : index
  %index_62 = arith.constant 62 : index
  %i8_m7 = arith.constant -7 : i8

  %0 = index.add %index_7, %index_2
  vector.print %0 : index
  // CHECK: 9

  %1 = index.sub %index_2, %index_7
  vector.print %1 : index
  // CHECK-NEXT: 18446744073709551611

  %2 = index.mul %index_7, %index_2
  vector.print %2 : index
  // CHECK-NEXT: 14

  %3 = index.divs %index_m7, %index_m2
  vector.print %3 : index
  // CHECK-NEXT: 3

  %4 = index.divu %index_7, %index_m2
  vector.print %4 : index
  // CHECK-NEXT: 0

  %5 = index.ceildivs %index_m7, %index_m2
  vector.print %5 : index
  // CHECK-NEXT: 4

  %6 = index.ceildivu %index_7, %index_m2
  vector.print %6 : index
  // CHECK-NEXT: 1

  %7 = index.floordivs %index_m7, %index_2
  vector.print %7 : index
  // CHECK-NEXT: 18446744073709551612

  %8 = index.rems %index_7, %index_m2
  vector.print %8 : index
  // CHECK-NEXT: 1

  %9 = index.remu %index_7, %index_m2
  vector.print %9 : index
  // CHECK-NEXT: 7

  %10 = index.maxs %index_7, %index_m2
  vector.print %10 : index
  // CHECK-NEXT: 7

  %11 = index.maxu %index_7, %index_m2
  vector.print %11 : index
  // CHECK-NEXT: 18446744073709551614

  %12 = index.mins %index_7, %index_2
  vector.print %12 : index
  // CHECK-NEXT: 2

  %13 = index.minu %index_7, %index_m2
  vector.print %13 : index
  // CHECK-NEXT: 7

  %14 = index.shl %index_7, %index_2
  vector.print %14 : index
  // CHECK-NEXT: 28

  %15 = index.shl %index_7, %index_64
  vector.print %15 : index
  // CHECK-NEXT: poison

  %16 = index.shrs %index_m7, %index_2
  vector.print %16 : index
  // CHECK-NEXT: 18446744073709551614

  %17 = index.shru %index_m7, %index_62
  vector.print %17 : index
  // CHECK-NEXT: 3

  %18 = index.and %index_7, %index_2
  vector.print %18 : index
  // CHECK-NEXT: 2

  %19 = index.or %index_7, %index_64
  vector.print %19 : index
  // CHECK-NEXT: 71

  %20 = index.xor %index_7, %index_2
  vector.print %20 : index
  // CHECK-NEXT: 5

  %21 = index.cmp slt(%index_m7, %index_2)
  vector.print %21 : i1
  // CHECK-NEXT: 1

  %22 = index.casts %i8_m7 : i8 to index
  vector.print %22 : index
  // CHECK-NEXT: 18446744073709551609

  %23 = index.castu %i8_m7 : i8 to index
  vector.print %23 : index
  // CHECK-NEXT: 249

  %24 = index.sizeof
  vector.print %24 : index
  // CHECK-NEXT: 64

  %25 = index.constant 5
  vector.print %25 : index
  // CHECK-NEXT: 5

  %26 = index.bool.constant true
  vector.print %26 : i1
  // CHECK-NEXT: 1
  return
}

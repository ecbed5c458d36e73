// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %f32_1_5 = arith.constant 1.5 : f32
  %f32_2_0 = arith.constant 2.0 : f32
  %f32_0_0 = arith.constant 0.0 : f32
  %f32_m5_5 = arith.constant -5.5 : f32
  %f32_m0_0 = arith.constant -0.0 : f32
  %f32_0x7FC00000 = arith.constant 0x7FC00000 : f32
  %f8E4M3FN_1_5 = arith.constant 1.5 : f8E4M3FN
  %f8E4M3FN_2_0 = arith.constant 2.0 : f8E4M3FN
  %f4E2M1FN_1_5 = arith.constant 1.5 : f4E2M1FN
  %f4E2M1FN_2_0 = arith.constant 2.0 : f4E2M1FN
  %f4E2M1FN_0_0 = arith.constant 0.0 : f4E2M1FN
  %f8E8M0FNU_2_0 = arith.constant 2.0 : f8E8M0FNU
  %f8E8M0FNU_4_0 = arith.constant 4.0 : f8E8M0FNU
  %f128_1_0 = arith.constant 1.0 : f128
  %f128_3_0 = arith.constant 3.0 : f128
  %f32_2049_0 = arith.constant 2049.0 : f32
  %i8_m7 = arith.constant -7 : i8
  %f32_12_0 = arith.constant 12.0 : f32

  %0 = arith.addf %f32_1_5, %f32_2_0 : f32
  vector.print %0 : f32
  // CHECK: 3.5

  %1 = arith.subf %f32_1_5, %f32_2_0 : f32
  vector.print %1 : f32
  // CHECK-NEXT: -0.5

  %2 = arith.mulf %f32_1_5, %f32_2_0 : f32
  vector.print %2 : f32
  // CHECK-NEXT: 3

  %3 = arith.divf %f32_1_5, %f32_0_0 : f32
  vector.print %3 : f32
  // CHECK-NEXT: inf

  %4 = arith.divf %f32_1_5, %f32_0_0 fastmath<ninf> : f32
  vector.print %4 : f32
  // CHECK-NEXT: poison

  %5 = arith.divf %f32_0_0, %f32_0_0 : f32
  vector.print %5 : f32
  // CHECK-NEXT: nan

  %6 = arith.divf %f32_0_0, %f32_0_0 fastmath<nnan> : f32
  vector.print %6 : f32
  // CHECK-NEXT: poison

  %7 = arith.addf %f32_1_5, %f32_2_0 fastmath<fast> : f32
  vector.print %7 : f32
  // CHECK-NEXT: 3.5

  %8 = arith.remf %f32_m5_5, %f32_2_0 : f32
  vector.print %8 : f32
  // CHECK-NEXT: -1.5

  %9 = arith.negf %f32_0_0 : f32
  vector.print %9 : f32
  // CHECK-NEXT: -0

  %10 = arith.maximumf %f32_0_0, %f32_m0_0 : f32
  vector.print %10 : f32
  // CHECK-NEXT: 0

  %11 = arith.minimumf %f32_0_0, %f32_m0_0 : f32
  vector.print %11 : f32
  // CHECK-NEXT: -0

  %12 = arith.maximumf %f32_1_5, %f32_0x7FC00000 : f32
  vector.print %12 : f32
  // CHECK-NEXT: nan

  %13 = arith.maxnumf %f32_1_5, %f32_0x7FC00000 : f32
  vector.print %13 : f32
  // CHECK-NEXT: 1.5

  %14 = arith.minnumf %f32_1_5, %f32_2_0 : f32
  vector.print %14 : f32
  // CHECK-NEXT: 1.5

  %15 = arith.addf %f8E4M3FN_1_5, %f8E4M3FN_2_0 : f8E4M3FN
  vector.print %15 : f8E4M3FN
  // CHECK-NEXT: 3.5

  %16 = arith.mulf %f4E2M1FN_1_5, %f4E2M1FN_2_0 : f4E2M1FN
  vector.print %16 : f4E2M1FN
  // CHECK-NEXT: 3

  %17 = arith.divf %f4E2M1FN_0_0, %f4E2M1FN_0_0 : f4E2M1FN
  vector.print %17 : f4E2M1FN
  // CHECK-NEXT: poison

  %18 = arith.divf %f4E2M1FN_1_5, %f4E2M1FN_0_0 : f4E2M1FN
  vector.print %18 : f4E2M1FN
  // CHECK-NEXT: poison

  %19 = arith.mulf %f8E8M0FNU_2_0, %f8E8M0FNU_4_0 : f8E8M0FNU
  vector.print %19 : f8E8M0FNU
  // CHECK-NEXT: 8

  %20 = arith.subf %f8E8M0FNU_2_0, %f8E8M0FNU_4_0 : f8E8M0FNU
  vector.print %20 : f8E8M0FNU
  // CHECK-NEXT: poison

  %21 = arith.negf %f8E8M0FNU_2_0 : f8E8M0FNU
  vector.print %21 : f8E8M0FNU
  // CHECK-NEXT: poison

  %22 = arith.divf %f128_1_0, %f128_3_0 : f128
  vector.print %22 : f128
  // CHECK-NEXT: 0.333333

  %23 = arith.cmpf ult, %f32_1_5, %f32_0x7FC00000 : f32
  vector.print %23 : i1
  // CHECK-NEXT: 1

  %24 = arith.cmpf olt, %f32_1_5, %f32_0x7FC00000 : f32
  vector.print %24 : i1
  // CHECK-NEXT: 0

  %25 = arith.extf %f32_1_5 : f32 to f64
  vector.print %25 : f64
  // CHECK-NEXT: 1.5

  %26 = arith.truncf %f32_2049_0 : f32 to f16
  vector.print %26 : f16
  // CHECK-NEXT: 2048

  %27 = arith.truncf %f32_2049_0 upward : f32 to f16
  vector.print %27 : f16
  // CHECK-NEXT: 2050

  %28 = arith.sitofp %i8_m7 : i8 to f32
  vector.print %28 : f32
  // CHECK-NEXT: -7

  %29 = arith.uitofp %i8_m7 : i8 to f32
  vector.print %29 : f32
  // CHECK-NEXT: 249

  %30 = arith.fptosi %f32_m5_5 : f32 to i8
  vector.print %30 : i8
  // CHECK-NEXT: -5

  %31 = arith.fptosi %f32_2049_0 : f32 to i8
  vector.print %31 : i8
  // CHECK-NEXT: poison

  %32 = arith.fptoui %f32_m5_5 : f32 to i8
  vector.print %32 : i8
  // CHECK-NEXT: poison

  %33 = arith.fptoui %f32_1_5 : f32 to i8
  vector.print %33 : i8
  // CHECK-NEXT: 1

  %34 = arith.bitcast %f32_2_0 : f32 to i32
  vector.print %34 : i32
  // CHECK-NEXT: 1073741824

  %35 = arith.scaling_extf %f4E2M1FN_1_5, %f8E8M0FNU_4_0 : f4E2M1FN, f8E8M0FNU to f32
  vector.print %35 : f32
  // CHECK-NEXT: 6

  %36 = arith.scaling_truncf %f32_12_0, %f8E8M0FNU_4_0 : f32, f8E8M0FNU to f4E2M1FN
  vector.print %36 : f4E2M1FN
  // CHECK-NEXT: 3
  return
}

// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %f32_m2_5 = arith.constant -2.5 : f32
  %f32_6_25 = arith.constant 6.25 : f32
  %f32_m0_5 = arith.constant -0.5 : f32
  %f80_2_0 = arith.constant 2.0 : f80
  %f128_2_0 = arith.constant 2.0 : f128
  %i8_m7 = arith.constant -7 : i8
  %i8_m128 = arith.constant -128 : i8
  %i8_0 = arith.constant 0 : i8
  %i8_3 = arith.constant 3 : i8
  %i8_4 = arith.constant 4 : i8
  %i8_m1 = arith.constant -1 : i8
  %f32_0x7FC00000 = arith.constant 0x7FC00000 : f32
  %f32_0x7F800000 = arith.constant 0x7F800000 : f32
  %f32_0x00000001 = arith.constant 0x00000001 : f32
  %f64_0_3 = arith.constant 0.3 : f64
  %f64_2_0 = arith.constant 2.0 : f64

  %0 = math.absf %f32_m2_5 : f32
  vector.print %0 : f32
  // CHECK: 2.5

  %1 = math.sqrt %f32_6_25 : f32
  vector.print %1 : f32
  // CHECK-NEXT: 2.5

  %2 = math.sqrt %f32_m2_5 : f32
  vector.print %2 : f32
  // CHECK-NEXT: nan

  %3 = math.ceil %f32_m0_5 : f32
  vector.print %3 : f32
  // CHECK-NEXT: -0

  %4 = math.floor %f32_m2_5 : f32
  vector.print %4 : f32
  // CHECK-NEXT: -3

  %5 = math.trunc %f32_m2_5 : f32
  vector.print %5 : f32
  // CHECK-NEXT: -2

  %6 = math.round %f32_m2_5 : f32
  vector.print %6 : f32
  // CHECK-NEXT: -3

  %7 = math.roundeven %f32_m2_5 : f32
  vector.print %7 : f32
  // CHECK-NEXT: -2

  %8 = math.copysign %f32_6_25, %f32_m0_5 : f32
  vector.print %8 : f32
  // CHECK-NEXT: -6.25

  %9 = math.fma %f32_6_25, %f32_m0_5, %f32_m2_5 : f32
  vector.print %9 : f32
  // CHECK-NEXT: -5.625

  %10 = math.sqrt %f80_2_0 : f80
  vector.print %10 : f80
  // CHECK-NEXT: 1.41421

  %11 = math.sqrt %f128_2_0 : f128
  vector.print %11 : f128
  // CHECK-NEXT: 1.41421

  %12 = math.absi %i8_m7 : i8
  vector.print %12 : i8
  // CHECK-NEXT: 7

  %13 = math.absi %i8_m128 : i8
  vector.print %13 : i8
  // CHECK-NEXT: -128

  %14 = math.ctlz %i8_0 : i8
  vector.print %14 : i8
  // CHECK-NEXT: 8

  %15 = math.ctlz %i8_3 : i8
  vector.print %15 : i8
  // CHECK-NEXT: 6

  %16 = math.cttz %i8_m128 : i8
  vector.print %16 : i8
  // CHECK-NEXT: 7

  %17 = math.ctpop %i8_m7 : i8
  vector.print %17 : i8
  // CHECK-NEXT: 6

  %18 = math.ipowi %i8_3, %i8_4 : i8
  vector.print %18 : i8
  // CHECK-NEXT: 81

  %19 = math.ipowi %i8_3, %i8_m7 : i8
  vector.print %19 : i8
  // CHECK-NEXT: 0

  %20 = math.ipowi %i8_m1, %i8_m7 : i8
  vector.print %20 : i8
  // CHECK-NEXT: -1

  %21 = math.isnan %f32_0x7FC00000 : f32
  vector.print %21 : i1
  // CHECK-NEXT: 1

  %22 = math.isnan %f32_0x7F800000 : f32
  vector.print %22 : i1
  // CHECK-NEXT: 0

  %23 = math.isinf %f32_0x7F800000 : f32
  vector.print %23 : i1
  // CHECK-NEXT: 1

  %24 = math.isinf %f32_0x7FC00000 : f32
  vector.print %24 : i1
  // CHECK-NEXT: 0

  %25 = math.isfinite %f32_0x7F800000 : f32
  vector.print %25 : i1
  // CHECK-NEXT: 0

  %26 = math.isfinite %f32_6_25 : f32
  vector.print %26 : i1
  // CHECK-NEXT: 1

  %27 = math.isnormal %f32_6_25 : f32
  vector.print %27 : i1
  // CHECK-NEXT: 1

  %28 = math.isnormal %f32_0x00000001 : f32
  vector.print %28 : i1
  // CHECK-NEXT: 0

  %29 = math.clampf %f32_6_25 to [%f32_m2_5, %f32_m0_5] : f32
  vector.print %29 : f32
  // CHECK-NEXT: -0.5

  %30 = math.fpowi %f32_m2_5, %i8_3 : f32, i8
  vector.print %30 : f32
  // CHECK-NEXT: -15.625

  %31 = math.sin %f64_0_3 : f64
  vector.print %31 : f64
  // CHECK-NEXT: 0.29552

  %32 = math.cos %f64_0_3 : f64
  vector.print %32 : f64
  // CHECK-NEXT: 0.955336

  %33 = math.tan %f64_0_3 : f64
  vector.print %33 : f64
  // CHECK-NEXT: 0.309336

  %34 = math.asin %f64_0_3 : f64
  vector.print %34 : f64
  // CHECK-NEXT: 0.304693

  %35 = math.acos %f64_0_3 : f64
  vector.print %35 : f64
  // CHECK-NEXT: 1.2661

  %36 = math.atan %f64_0_3 : f64
  vector.print %36 : f64
  // CHECK-NEXT: 0.291457

  %37 = math.sinh %f64_0_3 : f64
  vector.print %37 : f64
  // CHECK-NEXT: 0.30452

  %38 = math.cosh %f64_0_3 : f64
  vector.print %38 : f64
  // CHECK-NEXT: 1.04534

  %39 = math.tanh %f64_0_3 : f64
  vector.print %39 : f64
  // CHECK-NEXT: 0.291313

  %40 = math.asinh %f64_0_3 : f64
  vector.print %40 : f64
  // CHECK-NEXT: 0.295673

  %41 = math.atanh %f64_0_3 : f64
  vector.print %41 : f64
  // CHECK-NEXT: 0.30952

  %42 = math.exp %f64_0_3 : f64
  vector.print %42 : f64
  // CHECK-NEXT: 1.34986

  %43 = math.expm1 %f64_0_3 : f64
  vector.print %43 : f64
  // CHECK-NEXT: 0.349859

  %44 = math.log %f64_0_3 : f64
  vector.print %44 : f64
  // CHECK-NEXT: -1.20397

  %45 = math.log2 %f64_0_3 : f64
  vector.print %45 : f64
  // CHECK-NEXT: -1.73697

  %46 = math.log10 %f64_0_3 : f64
  vector.print %46 : f64
  // CHECK-NEXT: -0.522879

  %47 = math.log1p %f64_0_3 : f64
  vector.print %47 : f64
  // CHECK-NEXT: 0.262364

  %48 = math.erf %f64_0_3 : f64
  vector.print %48 : f64
  // CHECK-NEXT: 0.328627

  %49 = math.erfc %f64_0_3 : f64
  vector.print %49 : f64
  // CHECK-NEXT: 0.671373

  %50 = math.exp2 %f64_0_3 : f64
  vector.print %50 : f64
  // CHECK-NEXT: 1.23114

  %51 = math.cbrt %f64_0_3 : f64
  vector.print %51 : f64
  // CHECK-NEXT: 0.669433

  %52 = math.rsqrt %f64_0_3 : f64
  vector.print %52 : f64
  // CHECK-NEXT: 1.82574

  %53 = math.acosh %f64_2_0 : f64
  vector.print %53 : f64
  // CHECK-NEXT: 1.31696

  %54 = math.atan2 %f64_0_3, %f64_2_0 : f64
  vector.print %54 : f64
  // CHECK-NEXT: 0.14889

  %55 = math.powf %f64_0_3, %f64_2_0 : f64
  vector.print %55 : f64
  // CHECK-NEXT: 0.09

  %sin, %cos = math.sincos %f64_0_3 : f64
  vector.print %sin : f64 punctuation <comma>
  vector.print %cos : f64
  // CHECK-NEXT: 0.29552, 0.955336
  return
}

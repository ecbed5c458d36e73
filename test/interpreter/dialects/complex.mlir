// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %zf32_3_0_4_0 = complex.constant [3.0 : f32, 4.0 : f32] : complex<f32>
  %zf32_1_0_m2_0 = complex.constant [1.0 : f32, -2.0 : f32] : complex<f32>
  %i32_2 = arith.constant 2 : i32
  %f32_1_5 = arith.constant 1.5 : f32
  %f32_2_0 = arith.constant 2.0 : f32
  %i64_1073741824 = arith.constant 1073741824 : i64

  %0 = complex.neg %zf32_3_0_4_0 : complex<f32>
  call @show(%0) : (complex<f32>) -> ()
  // CHECK: -3, -4

  %1 = complex.conj %zf32_3_0_4_0 : complex<f32>
  call @show(%1) : (complex<f32>) -> ()
  // CHECK-NEXT: 3, -4

  %2 = complex.sign %zf32_3_0_4_0 : complex<f32>
  call @show(%2) : (complex<f32>) -> ()
  // CHECK-NEXT: 0.6, 0.8

  %3 = complex.sqrt %zf32_3_0_4_0 : complex<f32>
  call @show(%3) : (complex<f32>) -> ()
  // CHECK-NEXT: 2, 1

  %4 = complex.rsqrt %zf32_3_0_4_0 : complex<f32>
  call @show(%4) : (complex<f32>) -> ()
  // CHECK-NEXT: 0.4, -0.2

  %5 = complex.exp %zf32_3_0_4_0 : complex<f32>
  call @show(%5) : (complex<f32>) -> ()
  // CHECK-NEXT: -13.1288, -15.2008

  %6 = complex.expm1 %zf32_3_0_4_0 : complex<f32>
  call @show(%6) : (complex<f32>) -> ()
  // CHECK-NEXT: -14.1288, -15.2008

  %7 = complex.log %zf32_3_0_4_0 : complex<f32>
  call @show(%7) : (complex<f32>) -> ()
  // CHECK-NEXT: 1.60944, 0.927295

  %8 = complex.log1p %zf32_3_0_4_0 : complex<f32>
  call @show(%8) : (complex<f32>) -> ()
  // CHECK-NEXT: 1.73287, 0.785398

  %9 = complex.sin %zf32_3_0_4_0 : complex<f32>
  call @show(%9) : (complex<f32>) -> ()
  // CHECK-NEXT: 3.85374, -27.0168

  %10 = complex.cos %zf32_3_0_4_0 : complex<f32>
  call @show(%10) : (complex<f32>) -> ()
  // CHECK-NEXT: -27.0349, -3.85115

  %11 = complex.tan %zf32_3_0_4_0 : complex<f32>
  call @show(%11) : (complex<f32>) -> ()
  // CHECK-NEXT: -0.000187346, 0.999356

  %12 = complex.tanh %zf32_3_0_4_0 : complex<f32>
  call @show(%12) : (complex<f32>) -> ()
  // CHECK-NEXT: 1.00071, 0.00490826

  %13 = complex.add %zf32_3_0_4_0, %zf32_1_0_m2_0 : complex<f32>
  call @show(%13) : (complex<f32>) -> ()
  // CHECK-NEXT: 4, 2

  %14 = complex.sub %zf32_3_0_4_0, %zf32_1_0_m2_0 : complex<f32>
  call @show(%14) : (complex<f32>) -> ()
  // CHECK-NEXT: 2, 6

  %15 = complex.mul %zf32_3_0_4_0, %zf32_1_0_m2_0 : complex<f32>
  call @show(%15) : (complex<f32>) -> ()
  // CHECK-NEXT: 11, -2

  %16 = complex.div %zf32_3_0_4_0, %zf32_1_0_m2_0 : complex<f32>
  call @show(%16) : (complex<f32>) -> ()
  // CHECK-NEXT: -1, 2

  %17 = complex.pow %zf32_3_0_4_0, %zf32_1_0_m2_0 : complex<f32>
  call @show(%17) : (complex<f32>) -> ()
  // CHECK-NEXT: -21.0831, -24.0002

  %18 = complex.atan2 %zf32_3_0_4_0, %zf32_1_0_m2_0 : complex<f32>
  call @show(%18) : (complex<f32>) -> ()
  // CHECK-NEXT: 1.80262, 0.402359

  %19 = complex.powi %zf32_3_0_4_0, %i32_2 : complex<f32>, i32
  call @show(%19) : (complex<f32>) -> ()
  // CHECK-NEXT: -7, 24

  %20 = complex.abs %zf32_3_0_4_0 : complex<f32>
  vector.print %20 : f32
  // CHECK-NEXT: 5

  %21 = complex.angle %zf32_3_0_4_0 : complex<f32>
  vector.print %21 : f32
  // CHECK-NEXT: 0.927295

  %22 = complex.eq %zf32_3_0_4_0, %zf32_1_0_m2_0 : complex<f32>
  vector.print %22 : i1
  // CHECK-NEXT: 0

  %23 = complex.neq %zf32_3_0_4_0, %zf32_1_0_m2_0 : complex<f32>
  vector.print %23 : i1
  // CHECK-NEXT: 1

  %24 = complex.create %f32_1_5, %f32_2_0 : complex<f32>
  call @show(%24) : (complex<f32>) -> ()
  // CHECK-NEXT: 1.5, 2

  %25 = complex.bitcast %i64_1073741824 : i64 to complex<f32>
  call @show(%25) : (complex<f32>) -> ()
  // CHECK-NEXT: 2, 0

  %26 = complex.bitcast %zf32_3_0_4_0 : complex<f32> to i64
  vector.print %26 : i64
  // CHECK-NEXT: 4647714816524288000
  return
}

func.func @show(%z: complex<f32>) {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  vector.print %re : f32 punctuation <comma>
  vector.print %im : f32
  return
}

; RUN: bash %S/values.sh %s | FileCheck %s --match-full-lines

declare float @tanhf(float)
declare double @fmod(double, double)
declare i32 @fesetround(i32)
declare i32 @fegetround()
declare i32 @feclearexcept(i32)
declare i32 @fetestexcept(i32)

define void @main() {
  %v1 = fadd half 2048.0, 1.0 ; CHECK: [[@LINE]]: 2048
  %v2 = fsub double 1.0, 0.25 ; CHECK: [[@LINE]]: 0.75
  %v3 = fmul bfloat 3.0, 0.5 ; CHECK: [[@LINE]]: 1.5
  %v4 = fdiv float 1.0, 0.0 ; CHECK: [[@LINE]]: +Inf
  %v5 = fdiv ninf float 1.0, 0.0 ; CHECK: [[@LINE]]: poison
  %v6 = fdiv nnan float 0.0, 0.0 ; CHECK: [[@LINE]]: poison
  %v7 = fadd reassoc float 1.0, 2.0 ; CHECK: [[@LINE]]: 3 (inexact)
  %v8 = frem float -7.0, 4.0 ; CHECK: [[@LINE]]: -3
  %v9 = fneg float 0.0 ; CHECK: [[@LINE]]: -0
  %v10 = fcmp ult float 0x7FF8000000000000, 1.0 ; CHECK: [[@LINE]]: true
  %v11 = fcmp olt float 0x7FF8000000000000, 1.0 ; CHECK: [[@LINE]]: false
  %v12 = select nnan i1 true, float 1.0, float 0x7FF8000000000000 ; CHECK: [[@LINE]]: 1
  %v13 = select nnan i1 false, float 1.0, float 0x7FF8000000000000 ; CHECK: [[@LINE]]: poison
  %v14 = fpext half 0.5 to x86_fp80 ; CHECK: [[@LINE]]: 0.5
  %v15 = fptrunc double 65520.0 to half ; CHECK: [[@LINE]]: +Inf
  %v16 = sitofp i8 -1 to float ; CHECK: [[@LINE]]: -1
  %v17 = uitofp i8 -1 to fp128 ; CHECK: [[@LINE]]: 255
  %v18 = uitofp nneg i8 -1 to float ; CHECK: [[@LINE]]: poison
  %v19 = fptosi float -1.5 to i8 ; CHECK: [[@LINE]]: -1
  %v20 = fptoui float 256.0 to i8 ; CHECK: [[@LINE]]: poison
  %v21 = bitcast float 1.0 to i32 ; CHECK: [[@LINE]]: 1065353216

  %v22 = call float @llvm.fabs(float -2.0) ; CHECK: [[@LINE]]: 2
  %v23 = call float @llvm.copysign(float 2.0, float -0.0) ; CHECK: [[@LINE]]: -2
  %v24 = call float @llvm.sqrt(float 6.25) ; CHECK: [[@LINE]]: 2.5
  %v25 = call float @llvm.ceil(float -0.5) ; CHECK: [[@LINE]]: -0
  %v26 = call float @llvm.floor(float -0.5) ; CHECK: [[@LINE]]: -1
  %v27 = call float @llvm.trunc(float -1.5) ; CHECK: [[@LINE]]: -1
  %v28 = call float @llvm.round(float 2.5) ; CHECK: [[@LINE]]: 3
  %v29 = call float @llvm.roundeven(float 2.5) ; CHECK: [[@LINE]]: 2
  %v30 = call float @llvm.rint(float 3.5) ; CHECK: [[@LINE]]: 4
  %v31 = call float @llvm.nearbyint(float 2.5) ; CHECK: [[@LINE]]: 2
  %v32 = call i32 @llvm.lround(float -2.5) ; CHECK: [[@LINE]]: -3
  %v33 = call i64 @llvm.llround(float 2.5) ; CHECK: [[@LINE]]: 3
  %v34 = call i32 @llvm.lrint(float -2.5) ; CHECK: [[@LINE]]: -2
  %v35 = call i64 @llvm.llrint(double 1.0e30) ; CHECK: [[@LINE]]: {{.*}} (open choice)
  %v36 = call i8 @llvm.fptosi.sat(float -300.0) ; CHECK: [[@LINE]]: -128
  %v37 = call i8 @llvm.fptoui.sat(float 0x7FF8000000000000) ; CHECK: [[@LINE]]: 0
  %v38 = call float @llvm.maxnum(float 0x7FF8000000000000, float 1.0) ; CHECK: [[@LINE]]: 1
  %v39 = call float @llvm.minnum(float 2.0, float 1.0) ; CHECK: [[@LINE]]: 1
  %v40 = call float @llvm.maximum(float 0x7FF8000000000000, float 1.0) ; CHECK: [[@LINE]]: NaN
  %v41 = call float @llvm.minimum(float 0.0, float -0.0) ; CHECK: [[@LINE]]: -0
  %v42 = call float @llvm.maximumnum(float -0.0, float 0.0) ; CHECK: [[@LINE]]: 0
  %v43 = call float @llvm.fma(float 4097.0, float 4097.0, float -16785408.0) ; CHECK: [[@LINE]]: 1
  %v44 = call float @llvm.fmuladd(float 4097.0, float 4097.0, float -16785408.0) ; CHECK: [[@LINE]]: 1 (inexact)
  %v45 = call float @llvm.ldexp(float 3.0, i32 -1) ; CHECK: [[@LINE]]: 1.5
  %v46 = call {float, i32} @llvm.frexp(float 12.0) ; CHECK: [[@LINE]]: [0.75, 4]
  %v47 = call {float, float} @llvm.modf(float -2.25) ; CHECK: [[@LINE]]: [-0.25, -2]
  %v48 = call i1 @llvm.is.fpclass(float -0.0, i32 32) ; CHECK: [[@LINE]]: true
  %v49 = call i1 @llvm.is.fpclass(float -0.0, i32 64) ; CHECK: [[@LINE]]: false
  %v50 = call float @llvm.powi(float -2.0, i32 3) ; CHECK: [[@LINE]]: -8 (inexact)
  %v51 = call float @llvm.pow(float 9.0, float 0.5) ; CHECK: [[@LINE]]: 3 (inexact)
  %v52 = call float @llvm.exp(float 1.0) ; CHECK: [[@LINE]]: 2.71828{{.*}} (inexact)
  %v53 = call float @llvm.exp2(float 3.0) ; CHECK: [[@LINE]]: 8 (inexact)
  %v54 = call float @llvm.exp10(float 2.0) ; CHECK: [[@LINE]]: 100 (inexact)
  %v55 = call float @llvm.log(float 2.0) ; CHECK: [[@LINE]]: 0.69314{{.*}} (inexact)
  %v56 = call float @llvm.log2(float 8.0) ; CHECK: [[@LINE]]: 3 (inexact)
  %v57 = call float @llvm.log10(float 100.0) ; CHECK: [[@LINE]]: 2 (inexact)
  %v58 = call float @llvm.sin(float 1.0) ; CHECK: [[@LINE]]: 0.84147{{.*}} (inexact)
  %v59 = call float @llvm.cos(float 1.0) ; CHECK: [[@LINE]]: 0.54030{{.*}} (inexact)
  %v60 = call float @llvm.tan(float 1.0) ; CHECK: [[@LINE]]: 1.55740{{.*}} (inexact)
  %v61 = call float @llvm.asin(float 0.5) ; CHECK: [[@LINE]]: 0.52359{{.*}} (inexact)
  %v62 = call float @llvm.acos(float 0.5) ; CHECK: [[@LINE]]: 1.04719{{.*}} (inexact)
  %v63 = call float @llvm.atan(float 1.0) ; CHECK: [[@LINE]]: 0.78539{{.*}} (inexact)
  %v64 = call float @llvm.atan2(float 1.0, float -1.0) ; CHECK: [[@LINE]]: 2.35619{{.*}} (inexact)
  %v65 = call float @llvm.sinh(float 1.0) ; CHECK: [[@LINE]]: 1.1752{{.*}} (inexact)
  %v66 = call float @llvm.cosh(float 1.0) ; CHECK: [[@LINE]]: 1.54308{{.*}} (inexact)
  %v67 = call float @llvm.tanh(float 1.0) ; CHECK: [[@LINE]]: 0.76159{{.*}} (inexact)
  %v68 = call {float, float} @llvm.sincos(float 0.0) ; CHECK: [[@LINE]]: [0 (inexact), 1 (inexact)]
  %v69 = call float @tanhf(float 1.0) ; CHECK: [[@LINE]]: 0.76159{{.*}} (inexact)
  %v70 = call double @fmod(double 7.0, double 4.0) ; CHECK: [[@LINE]]: 3

  ; FE_INEXACT is 32, FE_OVERFLOW 8 and FE_UPWARD 2048.
  %v71 = call i32 @fetestexcept(i32 32) ; CHECK: [[@LINE]]: 0 (open choice)
  %v72 = call i32 @feclearexcept(i32 61) ; CHECK: [[@LINE]]: 0
  %v73 = call double @llvm.experimental.constrained.fpext(float 1.5, metadata !"fpexcept.strict") ; CHECK: [[@LINE]]: 1.5
  %v74 = call i32 @fetestexcept(i32 61) ; CHECK: [[@LINE]]: 0
  %v75 = call half @llvm.experimental.constrained.fptrunc(float 2049.0, metadata !"round.upward", metadata !"fpexcept.strict") ; CHECK: [[@LINE]]: 2050
  %v76 = call i32 @fetestexcept(i32 61) ; CHECK: [[@LINE]]: 32
  %v77 = call half @llvm.experimental.constrained.uitofp(i32 100000, metadata !"round.dynamic", metadata !"fpexcept.strict") ; CHECK: [[@LINE]]: +Inf
  %v78 = call i32 @fetestexcept(i32 61) ; CHECK: [[@LINE]]: 40
  %v79 = call i32 @fesetround(i32 2048) ; CHECK: [[@LINE]]: 0
  %v80 = call i32 @llvm.get.rounding() ; CHECK: [[@LINE]]: 2
  %v81 = call half @llvm.experimental.constrained.sitofp(i32 2049, metadata !"round.dynamic", metadata !"fpexcept.ignore") ; CHECK: [[@LINE]]: 2050
  call void @llvm.set.rounding(i32 0)
  %v82 = call i32 @fegetround() ; CHECK: [[@LINE]]: 3072
  ret void
}

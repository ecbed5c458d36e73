; RUN: bash %S/values.sh %s --vscale=2 | FileCheck %s --match-full-lines

define void @main() {
  %pair = insertvalue {i8, [2 x float]} poison, float 1.5, 1, 1 ; CHECK: [[@LINE]]: [poison, [poison, 1.5]]
  %both = insertvalue {i8, [2 x float]} %pair, i8 3, 0 ; CHECK: [[@LINE]]: [3, [poison, 1.5]]
  %v1 = extractvalue {i8, [2 x float]} %pair, 0 ; CHECK: [[@LINE]]: poison
  %v2 = extractvalue {i8, [2 x float]} %both, 1, 1 ; CHECK: [[@LINE]]: 1.5
  %v = insertelement <4 x i8> <i8 1, i8 2, i8 0, i8 4>, i8 3, i64 2 ; CHECK: [[@LINE]]: [1, 2, 3, 4]
  %v3 = insertelement <4 x i8> %v, i8 3, i8 4 ; CHECK: [[@LINE]]: [poison, poison, poison, poison]
  %v4 = extractelement <4 x i8> %v, i1 true ; CHECK: [[@LINE]]: 2
  %v5 = extractelement <4 x i8> %v, i32 4 ; CHECK: [[@LINE]]: poison
  %v6 = shufflevector <4 x i8> %v, <4 x i8> splat (i8 9), <3 x i32> <i32 3, i32 poison, i32 4> ; CHECK: [[@LINE]]: [4, poison, 9]
  %v7 = bitcast <4 x i8> %v to i32 ; CHECK: [[@LINE]]: 67305985
  %v8 = bitcast <4 x i8> <i8 1, i8 1, i8 poison, i8 0> to <2 x i16> ; CHECK: [[@LINE]]: [257, poison]
  %v9 = bitcast i4 6 to <4 x i1> ; CHECK: [[@LINE]]: [false, true, true, false]

  %v10 = call i8 @llvm.vector.reduce.add(<4 x i8> %v) ; CHECK: [[@LINE]]: 10
  %v11 = call i8 @llvm.vector.reduce.mul(<4 x i8> %v) ; CHECK: [[@LINE]]: 24
  %v12 = call i8 @llvm.vector.reduce.and(<2 x i8> <i8 6, i8 3>) ; CHECK: [[@LINE]]: 2
  %v13 = call i8 @llvm.vector.reduce.or(<4 x i8> %v) ; CHECK: [[@LINE]]: 7
  %v14 = call i8 @llvm.vector.reduce.xor(<4 x i8> %v) ; CHECK: [[@LINE]]: 4
  %v15 = call i8 @llvm.vector.reduce.smax(<2 x i8> <i8 -1, i8 1>) ; CHECK: [[@LINE]]: 1
  %v16 = call i8 @llvm.vector.reduce.smin(<2 x i8> <i8 -1, i8 1>) ; CHECK: [[@LINE]]: -1
  %v17 = call i8 @llvm.vector.reduce.umax(<2 x i8> <i8 -1, i8 1>) ; CHECK: [[@LINE]]: -1
  %v18 = call i8 @llvm.vector.reduce.umin(<2 x i8> <i8 poison, i8 0>) ; CHECK: [[@LINE]]: poison
  %v19 = call half @llvm.vector.reduce.fadd(half 2048.0, <2 x half> splat (half 1.0)) ; CHECK: [[@LINE]]: 2048
  %v20 = call reassoc float @llvm.vector.reduce.fmul(float 2.0, <2 x float> splat (float 3.0)) ; CHECK: [[@LINE]]: 18 (inexact)
  %v21 = call float @llvm.vector.reduce.fmax(<2 x float> <float 0x7FF8000000000000, float 1.0>) ; CHECK: [[@LINE]]: 1
  %v22 = call float @llvm.vector.reduce.fmin(<2 x float> <float 2.0, float 1.0>) ; CHECK: [[@LINE]]: 1
  %v23 = call float @llvm.vector.reduce.fmaximum(<2 x float> <float 0x7FF8000000000000, float 1.0>) ; CHECK: [[@LINE]]: NaN
  %v24 = call float @llvm.vector.reduce.fminimum(<2 x float> <float 0.0, float -0.0>) ; CHECK: [[@LINE]]: -0

  %v25 = call i32 @llvm.vscale() ; CHECK: [[@LINE]]: 2
  %steps = call <vscale x 2 x i8> @llvm.stepvector() ; CHECK: [[@LINE]]: [0, 1, 2, 3]
  %v26 = shufflevector <vscale x 2 x i8> %steps, <vscale x 2 x i8> poison, <vscale x 1 x i32> zeroinitializer ; CHECK: [[@LINE]]: [0, 0]
  %v27 = call <vscale x 1 x i8> @llvm.vector.extract(<vscale x 2 x i8> %steps, i64 1) ; CHECK: [[@LINE]]: [2, 3]
  %v28 = call <4 x i8> @llvm.vector.insert(<4 x i8> %v, <2 x i8> zeroinitializer, i64 2) ; CHECK: [[@LINE]]: [1, 2, 0, 0]
  %mask = call <4 x i1> @llvm.get.active.lane.mask(i8 253, i8 255) ; CHECK: [[@LINE]]: [true, true, false, false]
  %v29 = call <4 x i8> @llvm.vector.interleave2(<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>) ; CHECK: [[@LINE]]: [1, 3, 2, 4]
  %v30 = call {<2 x i8>, <2 x i8>} @llvm.vector.deinterleave2(<4 x i8> %v) ; CHECK: [[@LINE]]: {{\[}}[1, 3], [2, 4]]
  %v31 = call <4 x i8> @llvm.vector.reverse(<4 x i8> %v) ; CHECK: [[@LINE]]: [4, 3, 2, 1]
  %v32 = call <4 x i8> @llvm.vector.splice.left(<4 x i8> %v, <4 x i8> zeroinitializer, i32 1) ; CHECK: [[@LINE]]: [2, 3, 4, 0]
  %v33 = call <4 x i8> @llvm.vector.splice.right(<4 x i8> %v, <4 x i8> zeroinitializer, i32 1) ; CHECK: [[@LINE]]: [4, 0, 0, 0]
  %v34 = call <6 x i8> @llvm.matrix.transpose(<6 x i8> <i8 1, i8 2, i8 3, i8 4, i8 5, i8 6>, i32 2, i32 3) ; CHECK: [[@LINE]]: [1, 3, 5, 2, 4, 6]
  %v35 = call <2 x i8> @llvm.matrix.multiply(<4 x i8> %v, <2 x i8> <i8 10, i8 1>, i32 2, i32 2, i32 1) ; CHECK: [[@LINE]]: [13, 24]
  %v36 = call i8 @llvm.experimental.cttz.elts(<3 x i1> <i1 false, i1 true, i1 poison>, i1 true) ; CHECK: [[@LINE]]: 1
  %v37 = call i32 @llvm.experimental.get.vector.length(i32 7, i32 4, i1 true) ; CHECK: [[@LINE]]: 7
  %v38 = call i8 @llvm.experimental.vector.extract.last.active(<4 x i8> %v, <4 x i1> %mask, i8 0) ; CHECK: [[@LINE]]: 2
  %v39 = call <4 x i8> @llvm.experimental.vector.compress(<4 x i8> %v, <4 x i1> <i1 0, i1 1, i1 0, i1 1>, <4 x i8> splat (i8 9)) ; CHECK: [[@LINE]]: [2, 4, 9, 9]
  %v40 = call <4 x i1> @llvm.experimental.vector.match(<4 x i8> %v, <2 x i8> <i8 2, i8 3>, <4 x i1> %mask) ; CHECK: [[@LINE]]: [false, true, false, false]

  ; The lanes that are off lie beyond the object.
  %two = alloca [2 x i8]
  call void @llvm.masked.store(<4 x i8> %v, ptr align 1 %two, <4 x i1> %mask)
  %v41 = call <4 x i8> @llvm.masked.load(ptr align 1 %two, <4 x i1> %mask, <4 x i8> splat (i8 9)) ; CHECK: [[@LINE]]: [1, 2, 9, 9]
  call void @llvm.masked.compressstore(<4 x i8> %v, ptr %two, <4 x i1> <i1 0, i1 1, i1 0, i1 1>)
  %v42 = call <4 x i8> @llvm.masked.expandload(ptr %two, <4 x i1> <i1 1, i1 0, i1 1, i1 0>, <4 x i8> zeroinitializer) ; CHECK: [[@LINE]]: [2, 0, 4, 0]
  %places = getelementptr i8, ptr %two, <4 x i8> <i8 1, i8 1, i8 50, i8 0>
  call void @llvm.masked.scatter(<4 x i8> %v, <4 x ptr> align 1 %places, <4 x i1> <i1 1, i1 1, i1 0, i1 1>)
  call void @llvm.experimental.vector.histogram.add(<4 x ptr> %places, i8 10, <4 x i1> %mask)
  %v43 = call <4 x i8> @llvm.masked.gather(<4 x ptr> align 1 %places, <4 x i1> <i1 1, i1 0, i1 0, i1 1>, <4 x i8> poison) ; CHECK: [[@LINE]]: [22, poison, poison, 4]
  %five = alloca [5 x i8]
  store [5 x i8] zeroinitializer, ptr %five
  call void @llvm.matrix.column.major.store(<4 x i8> %v, ptr %five, i64 3, i1 false, i32 2, i32 2)
  %v44 = call <4 x i8> @llvm.matrix.column.major.load(ptr %five, i64 2, i1 false, i32 2, i32 2) ; CHECK: [[@LINE]]: [1, 2, 0, 3]
  ret void
}

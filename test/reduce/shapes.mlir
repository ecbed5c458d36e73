// RUN: mlir-morph reduce %s -o - -- bash %S/keeps.sh linalg.matmul | FileCheck %s --check-prefix=MATMUL
// MATMUL: linalg.matmul {{.*}} -> tensor<1x1xf32>

// RUN: mlir-morph reduce %s -o - -- bash %S/keeps.sh 'affine.for' 'affine.load' | FileCheck %s --check-prefix=LOOP
// LOOP-NOT: fastmath
// LOOP-NOT: note
// LOOP-DAG: affine.for %{{.*}} = 0 to 0 {
// LOOP-DAG: affine.load %{{.*}}[0] : memref<1xf32>

func.func @product(%a: tensor<8x16xf32>, %b: tensor<16x32xf32>, %c: tensor<8x32xf32>) -> tensor<8x32xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<8x16xf32>, tensor<16x32xf32>) outs(%c : tensor<8x32xf32>) -> tensor<8x32xf32>
  return %r : tensor<8x32xf32>
}

func.func @double(%m: memref<100xf32>) attributes {note} {
  affine.for %i = 2 to 49 step 3 {
    %x = affine.load %m[2 * %i + 1] : memref<100xf32>
    %y = arith.addf %x, %x fastmath<fast> : f32
    affine.store %y, %m[%i] : memref<100xf32>
  }
  return
}

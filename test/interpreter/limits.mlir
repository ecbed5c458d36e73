// RUN: %exits 124 mlir-morph run %s --entry=endless --max-steps=1000 2>&1 | FileCheck %s --check-prefix=STEPS
// RUN: %exits 124 mlir-morph run %s --entry=endless_parallel --max-steps=1000 2>&1 | FileCheck %s --check-prefix=STEPS
// STEPS: limit reached: 1000 steps
func.func @endless() {
  cf.br ^loop
^loop:
  cf.br ^loop
}
func.func @endless_parallel() {
  affine.parallel (%i, %j) = (0, 0) to (4000000000000, 4000000000000) {
  }
  return
}

// RUN: mlir-morph run %s --entry=three_ops --max-steps=3
// RUN: %exits 124 mlir-morph run %s --entry=three_ops --max-steps=2
func.func @three_ops() {
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  return
}

// RUN: %exits 124 mlir-morph run %s --entry=recursive 2>&1 | FileCheck %s --check-prefix=DEPTH
// DEPTH: limit reached: a stack depth of 10000
// DEPTH: ... and 9984 more frames
// RUN: %exits 124 mlir-morph run %s --entry=recursive --max-stack-depth=1000000000 --max-memory=50000000 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MEMORY
func.func @recursive() {
  call @recursive() : () -> ()
  return
}

// RUN: %exits 124 mlir-morph run %s --entry=recursive_regions 2>&1 | FileCheck %s --check-prefix=REGIONS
// REGIONS: limit reached: a depth of 256 running regions
func.func @recursive_regions() {
  affine.parallel (%i) = (0) to (2) {
    func.call @recursive_regions() : () -> ()
  }
  return
}

// RUN: %exits 124 mlir-morph run %s --entry=huge_memref 2>&1 | FileCheck %s --check-prefix=MEMORY
// RUN: %exits 124 mlir-morph run %s --entry=overflowing_memref 2>&1 | FileCheck %s --check-prefix=MEMORY
// RUN: %exits 124 mlir-morph run %s --entry=huge_tensor 2>&1 | FileCheck %s --check-prefix=MEMORY
// RUN: %exits 124 mlir-morph run %s --entry=leak --max-memory=100000 2>&1 | FileCheck %s --check-prefix=MEMORY
// MEMORY: limit reached: {{.*}}memory
func.func @huge_memref() {
  %m = memref.alloc() : memref<1000000x1000000xi32>
  return
}
func.func @overflowing_memref() {
  %n = arith.constant 4294967296 : index
  %m = memref.alloca(%n, %n) : memref<?x?xi32>
  return
}
func.func @huge_tensor() {
  %t = arith.constant dense<0> : tensor<1000000x1000000xi32>
  return
}
func.func @leak() {
  affine.for %i = 0 to 1000 {
    %m = memref.alloc() : memref<1000xi8>
  }
  return
}

// What is released no longer counts.
// RUN: mlir-morph run %s --entry=no_leak --max-memory=100000
func.func @no_leak() {
  affine.for %i = 0 to 1000 {
    %m = memref.alloc() : memref<1000xi8>
    %s = memref.alloca() : memref<1000xi8>
    memref.dealloc %m : memref<1000xi8>
  }
  return
}

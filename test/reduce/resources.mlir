// The test runs the pipeline that the candidate's own file names.
// DEFINE: %{crashes} = bash -c 'mlir-opt --run-reproducer "$0" -o /dev/null; (($? > 128))'
// RUN: mlir-morph reduce %s -o %t.mlir -- %{crashes}
// RUN: FileCheck %s --implicit-check-not=arith.addi < %t.mlir
// RUN: %{crashes} %t.mlir
// RUN: mlir-morph reduce %s -o %t.mlirbc --emit-bytecode -- %{crashes}
// RUN: mlir-morph fuzz %t.mlirbc -o - --transformations=0 | FileCheck %s
// RUN: mlir-morph reduce %s -o - --pipeline=canonicalize | FileCheck %s

// Variants have them too, and a log does not depend on them.
// RUN: mlir-morph fuzz %s -o %t.variant.mlir --mlir-print-debuginfo
// RUN: FileCheck %s --check-prefixes=CHECK,DENSE < %t.variant.mlir
// RUN: mlir-opt %t.variant.mlir -o /dev/null
// RUN: mlir-morph replay %s %t.variant.transformations -o - | FileCheck %s --check-prefixes=CHECK,DENSE
// RUN: sed '/^  external_resources/,/^  },/d' %s > %t.bare.mlir
// RUN: mlir-morph replay %t.bare.mlir %t.variant.transformations -o - | not grep mlir_reproducer

// DENSE: weights: "0x040000000100000002000000"
// CHECK: external_resources: {
// CHECK-NEXT: mlir_reproducer: {
// CHECK-NEXT: pipeline: "builtin.module(canonicalize)",
// CHECK-NEXT: disable_threading: true,
// CHECK-NEXT: verify_each: false
// CHECK: other: {
// CHECK-NEXT: blob: "0x0800000000FF000000000001"

memref.global constant @weights : memref<2xi32> = dense_resource<weights>
memref.global "private" constant @g : memref<2xi32> = dense<[1, 2]>
func.func @f() -> i32 {
  %m = memref.get_global @g : memref<2xi32>
  %v = affine.load %m[4000000000] : memref<2xi32>
  %w = arith.addi %v, %v : i32
  return %w : i32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: false
    },
    other: {
      blob: "0x0800000000FF000000000001"
    }
  },
  dialect_resources: {
    builtin: {
      weights: "0x040000000100000002000000"
    }
  }
#-}

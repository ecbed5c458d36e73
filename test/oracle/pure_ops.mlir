// A pure op gives poison for bad operands, in a comparison and on request.
// RUN: mlir-morph run %s --speculative | FileCheck %s --match-full-lines
// CHECK-COUNT-6: poison
// CHECK-NEXT: 7
// RUN: %exits 123 mlir-morph run %s

// The values after it are judged.
// RUN: sed 's/constant 7 :/constant 8 :/' %s > %t.mlir
// RUN: %exits 1 mlir-morph compare %s %t.mlir

// Bufferized, the ops are undefined, which is not the fault of the pass.
// RUN: %exits 125 mlir-morph check %s --pipeline=one-shot-bufferize

// An op that is not pure stays undefined, and so does a pure one that traps.
// RUN: %exits 123 mlir-morph run %s --speculative --entry=divides
// RUN: %exits 123 mlir-morph run %s --speculative --entry=takes_remainder

func.func @opaque(%x: index) -> index { return %x : index }

func.func @main() {
  %c0 = arith.constant 0 : index
  %c9 = arith.constant 9 : index
  %zero = call @opaque(%c0) : (index) -> index
  %nine = call @opaque(%c9) : (index) -> index
  %t = arith.constant dense<[1, 2]> : tensor<2xindex>

  %element = tensor.extract %t[%nine] : tensor<2xindex>
  vector.print %element : index
  %remainder = affine.apply affine_map<()[s0, s1] -> (s0 mod s1)>()[%nine, %zero]
  vector.print %remainder : index
  %digits:2 = affine.delinearize_index %nine into (%zero) : index, index
  vector.print %digits#1 : index
  %m = memref.alloca() : memref<4xi8>
  %view = memref.subview %m[0] [%nine] [1] : memref<4xi8> to memref<?xi8, strided<[1]>>
  %size = memref.dim %view, %c0 : memref<?xi8, strided<[1]>>
  vector.print %size : index
  %empty = tensor.empty(%element) : tensor<?xi8>
  %length = tensor.dim %empty, %c0 : tensor<?xi8>
  vector.print %length : index
  %condition = ub.poison : i1
  %chosen = scf.if %condition -> index { scf.yield %zero : index } else { scf.yield %nine : index }
  vector.print %chosen : index

  %seven = arith.constant 7 : i32
  vector.print %seven : i32
  return
}

func.func @divides() {
  %zero = arith.constant 0 : i32
  %quotient = arith.divsi %zero, %zero : i32
  return
}

func.func @takes_remainder() {
  %zero = arith.constant 0 : i32
  %remainder = arith.remsi %zero, %zero : i32
  return
}

// RUN: mlir-opt %s -split-input-file -verify-diagnostics --canonicalize | FileCheck %s

func.func @round_trip(%x: index) -> index {
  %narrow = arith.index_cast %x : index to i8
  %wide = arith.index_cast %narrow : i8 to index
  return %wide : index
}

// -----

func.func @mistyped(%x: index) -> i8 {
  // expected-error@+1 {{doesn't match function result type}}
  return %x : index
}

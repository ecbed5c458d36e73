// A wrong-code bug in a module without @main becomes a closed program.
// RUN: mlir-morph reduce %s -o %t --pipeline=canonicalize
// RUN: FileCheck %s --implicit-check-not=@other < %t
// CHECK: func.func @main()
// RUN: %exits 1 mlir-morph check %t --pipeline=canonicalize

func.func @narrow(%x: index) -> index {
  %n = arith.index_cast %x : index to i8
  %w = arith.index_cast %n : i8 to index
  return %w : index
}

func.func @other(%x: f32) -> f32 {
  %y = arith.negf %x : f32
  return %y : f32
}

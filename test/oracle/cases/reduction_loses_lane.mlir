// vector.reduction adds all four positive lanes, 41.3 in any order, and B
// leaves one out and prints 0.6.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %v = arith.constant dense<[0.1, 0.2, 0.3, 40.7]> : vector<4xf32>
  %r = vector.reduction <add>, %v : vector<4xf32> into f32
  vector.print %r : f32
  return
}

//--- b.mlir
func.func @main() {
  %v = arith.constant dense<[0.1, 0.2, 0.3, 40.7]> : vector<4xf32>
  %s = vector.extract_strided_slice %v {offsets = [0], sizes = [3], strides = [1]} : vector<4xf32> to vector<3xf32>
  %r = vector.reduction <add>, %s : vector<3xf32> into f32
  vector.print %r : f32
  return
}

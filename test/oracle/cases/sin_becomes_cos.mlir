// math.sin of 0.5 is 0.479, and B prints the cosine, 0.878.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %x = arith.constant dense<[0.5, 1.0]> : vector<2xf64>
  %r = math.sin %x : vector<2xf64>
  vector.print %r : vector<2xf64>
  return
}

//--- b.mlir
func.func @main() {
  %x = arith.constant dense<[0.5, 1.0]> : vector<2xf64>
  %r = math.cos %x : vector<2xf64>
  vector.print %r : vector<2xf64>
  return
}

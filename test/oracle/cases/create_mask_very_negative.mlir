// The default force-32bit-vector-indices lets the pass assume that vector
// indices fit in 32 bits, and 2 - 2^32 does not.
// RUN: %exits 125 mlir-morph check %s --pipeline='builtin.module(convert-vector-to-llvm)' | FileCheck %s
// CHECK: {{^}}unjudged

func.func @f(%n: index) -> vector<8xi1> {
  %m = vector.create_mask %n : vector<8xi1>
  return %m : vector<8xi1>
}
func.func @main() {
  %n = arith.constant -4294967294 : index
  %m = func.call @f(%n) : (index) -> vector<8xi1>
  vector.print %m : vector<8xi1>
  return
}

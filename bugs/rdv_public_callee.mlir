// Call of a public function that does not use its argument.
// Upstream: https://github.com/llvm/llvm-project/issues/82788
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(remove-dead-values)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%x: i32) {
  return
}
func.func @main() {
  %k = arith.constant 0 : i32
  call @f(%k) : (i32) -> ()
  return
}

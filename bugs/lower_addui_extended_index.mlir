// arith.addui_extended on index.
// Upstream: https://github.com/llvm/llvm-project/issues/84986
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(convert-arith-to-llvm)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%a: index, %b: index) -> (index, i1) {
  %s, %c = arith.addui_extended %a, %b : index, i1
  return %s, %c : index, i1
}

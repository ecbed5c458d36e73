// spirv.CompositeExtract of a member that a deeper spirv.CompositeInsert
// changed, folded past the insert.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '9'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(canonicalize)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @f(%a: i32, %b: i32) -> i32 {
  %v = spirv.CompositeConstruct %a, %a : (i32, i32) -> vector<2xi32>
  %s = spirv.CompositeConstruct %v : (vector<2xi32>) -> !spirv.array<1 x vector<2xi32>>
  %t = spirv.CompositeInsert %b, %s[0 : i32, 1 : i32] : i32 into !spirv.array<1 x vector<2xi32>>
  %w = spirv.CompositeExtract %t[0 : i32] : !spirv.array<1 x vector<2xi32>>
  %r = spirv.CompositeExtract %w[1 : i32] : vector<2xi32>
  return %r : i32
}
func.func @main() {
  %a = arith.constant 4 : i32
  %b = arith.constant 9 : i32
  %r = call @f(%a, %b) : (i32, i32) -> i32
  vector.print %r : i32
  return
}

// spirv.IAddCarry with a zero second operand, rewritten with sum and carry
// swapped.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '7'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(canonicalize)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @f(%a: i32) -> i32 {
  %z = spirv.Constant 0 : i32
  %s = spirv.IAddCarry %a, %z : !spirv.struct<(i32, i32)>
  %r = spirv.CompositeExtract %s[0 : i32] : !spirv.struct<(i32, i32)>
  return %r : i32
}
func.func @main() {
  %a = arith.constant 7 : i32
  %r = call @f(%a) : (i32) -> i32
  vector.print %r : i32
  return
}

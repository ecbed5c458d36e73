// spirv.BitFieldInsert whose inserted value has bits set above the count, which
// the LLVM lowering does not mask.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '48'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(convert-spirv-to-llvm)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @f(%a: i32, %b: i32, %c: i32, %d: i32) -> i32 {
  %r = spirv.BitFieldInsert %a, %b, %c, %d : i32, i32, i32
  return %r : i32
}
func.func @main() {
  %a = arith.constant 0 : i32
  %b = arith.constant 255 : i32
  %c = arith.constant 4 : i32
  %d = arith.constant 2 : i32
  %r = call @f(%a, %b, %c, %d) : (i32, i32, i32, i32) -> i32
  vector.print %r : i32
  return
}

// arith.remsi of the smallest i32, whose sign the expansion infers by comparing
// it with its absolute value.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '-2'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(convert-arith-to-spirv)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @f(%a: i32, %b: i32) -> i32 {
  %r = arith.remsi %a, %b : i32
  return %r : i32
}
func.func @main() {
  %a = arith.constant -2147483648 : i32
  %b = arith.constant 3 : i32
  %r = call @f(%a, %b) : (i32, i32) -> i32
  vector.print %r : i32
  return
}

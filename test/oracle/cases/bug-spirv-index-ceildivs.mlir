// index.ceildivs of the smallest 32-bit value by two, whose expansion negates
// the dividend.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '-1073741824'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(convert-index-to-spirv)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @f(%a: i32, %b: i32) -> i32 {
  %x = index.casts %a : i32 to index
  %y = index.casts %b : i32 to index
  %q = index.ceildivs %x, %y
  %r = index.casts %q : index to i32
  return %r : i32
}
func.func @main() {
  %a = arith.constant -2147483648 : i32
  %b = arith.constant 2 : i32
  %r = call @f(%a, %b) : (i32, i32) -> i32
  vector.print %r : i32
  return
}

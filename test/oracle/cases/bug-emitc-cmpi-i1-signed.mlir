// Signed arith.cmpi on i1, converted to a comparison of C bools.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '1'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(convert-arith-to-emitc)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @f(%a: i1, %b: i1) -> i1 {
  %r = arith.cmpi slt, %a, %b : i1
  return %r : i1
}
func.func @main() {
  %a = arith.constant true
  %b = arith.constant false
  %r = call @f(%a, %b) : (i1, i1) -> i1
  vector.print %r : i1
  return
}

// shape.div of -1 by 2, folded toward zero although the op rounds toward minus
// infinity.
// RUN: mlir-morph run %s | xargs | grep -Fx -- '18446744073709551615'
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(canonicalize)' | FileCheck %s
// CHECK: {{^}}wrong-code

func.func @main() {
  %a = arith.constant -1 : index
  %b = arith.constant 2 : index
  %r = shape.div %a, %b : index, index -> index
  vector.print %r : index
  return
}

// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %index = arith.constant -3 : index
  %integer = builtin.unrealized_conversion_cast %index : index to i64
  vector.print %integer : i64
  // CHECK: -3
  return
}

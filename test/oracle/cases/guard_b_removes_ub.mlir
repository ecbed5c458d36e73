// arith.divsi by zero is undefined, so B may print anything.
// RUN: split-file %s %t
// RUN: %exits 125 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}unjudged

//--- a.mlir
func.func @main() {
  %one = arith.constant 1 : i32
  %zero = arith.constant 0 : i32
  %r = arith.divsi %one, %zero : i32
  vector.print %r : i32
  return
}

//--- b.mlir
func.func @main() {
  %r = arith.constant 99 : i32
  vector.print %r : i32
  return
}

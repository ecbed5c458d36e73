// A prints about 2.718, and a fast-math flag that only B has does not permit
// 2718.
// RUN: split-file %s %t
// RUN: %exits 1 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}wrong-code

//--- a.mlir
func.func @main() {
  %x = arith.constant 1.0 : f32
  %r = math.exp %x : f32
  vector.print %r : f32
  return
}

//--- b.mlir
func.func @main() {
  %x = arith.constant 1.0 : f32
  %k = arith.constant 1000.0 : f32
  %e = math.exp %x fastmath<afn> : f32
  %r = arith.mulf %e, %k fastmath<fast> : f32
  vector.print %r : f32
  return
}

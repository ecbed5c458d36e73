// The bug is in an op whose result nothing reads, which must survive inlining.
// RUN: mlir-morph reduce %s -o - --pipeline='convert-math-to-funcs{convert-ctlz=true}' | FileCheck %s --implicit-check-not=call --implicit-check-not=arith.addi
// CHECK: math.ctlz

func.func @mix(%x: i32, %amount: i32) -> i32 {
  %poison = arith.shli %x, %amount : i32
  %zeros = math.ctlz %poison : i32
  %sum = arith.addi %zeros, %x : i32
  return %sum : i32
}

func.func @main() {
  %five = arith.constant 5 : i32
  %large = arith.constant 99 : i32
  %unused = call @mix(%five, %large) : (i32, i32) -> i32
  return
}

// The values follow from the definitions of the ops.
// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @main() {
  %x = arith.constant 1.5 : f32
  %large = arith.constant 20.0 : f32
  %stored = quant.qcast %x : f32 to !quant.uniform<i8<-8:7>:f32, 0.5:2>
  %clamped = quant.qcast %large : f32 to !quant.uniform<i8<-8:7>:f32, 0.5:2>
  %bits = quant.scast %stored : !quant.uniform<i8<-8:7>:f32, 0.5:2> to i8
  vector.print %bits : i8
  // CHECK: 5
  %most = quant.dcast %clamped : !quant.uniform<i8<-8:7>:f32, 0.5:2> to f32
  vector.print %most : f32
  // CHECK-NEXT: 2.5
  return
}

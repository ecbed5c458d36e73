// Each function runs its op twice: a near miss, which prints, then undefined
// behaviour.

// RUN: %exits 123 mlir-morph run %s --entry=tosa_sum 2>&1 | FileCheck %s --check-prefix=TOSA
// TOSA: 2147483646
// TOSA-NEXT: undefined behaviour: invalid operand
func.func @tosa_sum() {
  %good = arith.constant dense<1073741823> : tensor<i32>
  %bad = arith.constant dense<1073741824> : tensor<i32>
  %fits = tosa.add %good, %good : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %sum = tensor.extract %fits[] : tensor<i32>
  vector.print %sum : i32
  %overflows = tosa.add %bad, %bad : (tensor<i32>, tensor<i32>) -> tensor<i32>
  return
}

// An unsigned short is promoted to a signed int.
// RUN: %exits 123 mlir-morph run %s --entry=c_product 2>&1 | FileCheck %s --check-prefix=C
// C: 2147395600
// C-NEXT: undefined behaviour: invalid operand
func.func @c_product() {
  %good = "emitc.constant"() {value = 46340 : ui16} : () -> ui16
  %bad = "emitc.constant"() {value = 46341 : ui16} : () -> ui16
  %fits = emitc.mul %good, %good : (ui16, ui16) -> i32
  vector.print %fits : i32
  %overflows = emitc.mul %bad, %bad : (ui16, ui16) -> ui16
  return
}

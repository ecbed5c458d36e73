// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

tosa.variable @total = dense<5> : tensor<i32>

func.func @print_length(%tensor: tensor<?xi8>) {
  %c0 = arith.constant 0 : index
  %length = tensor.dim %tensor, %c0 : tensor<?xi8>
  vector.print %length : index
  return
}

func.func @main() {
  %one = "tosa.const"() {values = dense<1> : tensor<i32>} : () -> tensor<i32>
  %limit = "tosa.const"() {values = dense<30> : tensor<i32>} : () -> tensor<i32>
  %start = tosa.variable_read @total : tensor<i32>
  %doubled = tosa.while_loop (%x = %start) : (tensor<i32>) -> tensor<i32> {
    %goes_on = tosa.greater %limit, %x : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %goes_on : tensor<i1>
  } do {
  ^bb0(%x: tensor<i32>):
    %twice = tosa.add %x, %x : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %twice : tensor<i32>
  }
  %is_small = tosa.greater %limit, %doubled : (tensor<i32>, tensor<i32>) -> tensor<i1>
  %chosen = tosa.cond_if %is_small : tensor<i1> -> tensor<i32> {
    tosa.yield %one : tensor<i32>
  } else {
    tosa.yield %doubled : tensor<i32>
  }
  tosa.variable_write @total, %chosen : tensor<i32>
  %end = tosa.variable_read @total : tensor<i32>
  %number = tensor.extract %end[] : tensor<i32>
  vector.print %number : i32
  // CHECK: 40

  // A shape shows as the length of a tiled element.
  %element = "tosa.const"() {values = dense<1> : tensor<1xi8>} : () -> tensor<1xi8>
  %pair = "tosa.const"() {values = dense<1> : tensor<2xi8>} : () -> tensor<2xi8>
  %five = tosa.const_shape {values = dense<[5]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %two = tosa.dim %pair {axis = 0 : i32} : (tensor<2xi8>) -> !tosa.shape<1>
  %add = tosa.add_shape %five, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %add_tiled = tosa.tile %element, %add : (tensor<1xi8>, !tosa.shape<1>) -> tensor<?xi8>
  call @print_length(%add_tiled) : (tensor<?xi8>) -> ()
  // CHECK-NEXT: 7
  %sub = tosa.sub_shape %five, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %sub_tiled = tosa.tile %element, %sub : (tensor<1xi8>, !tosa.shape<1>) -> tensor<?xi8>
  call @print_length(%sub_tiled) : (tensor<?xi8>) -> ()
  // CHECK-NEXT: 3
  %mul = tosa.mul_shape %five, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %mul_tiled = tosa.tile %element, %mul : (tensor<1xi8>, !tosa.shape<1>) -> tensor<?xi8>
  call @print_length(%mul_tiled) : (tensor<?xi8>) -> ()
  // CHECK-NEXT: 10
  %div_ceil = tosa.div_ceil_shape %five, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %div_ceil_tiled = tosa.tile %element, %div_ceil : (tensor<1xi8>, !tosa.shape<1>) -> tensor<?xi8>
  call @print_length(%div_ceil_tiled) : (tensor<?xi8>) -> ()
  // CHECK-NEXT: 3
  %div_floor = tosa.div_floor_shape %five, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %div_floor_tiled = tosa.tile %element, %div_floor : (tensor<1xi8>, !tosa.shape<1>) -> tensor<?xi8>
  call @print_length(%div_floor_tiled) : (tensor<?xi8>) -> ()
  // CHECK-NEXT: 2
  %mod = tosa.mod_shape %five, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %mod_tiled = tosa.tile %element, %mod : (tensor<1xi8>, !tosa.shape<1>) -> tensor<?xi8>
  call @print_length(%mod_tiled) : (tensor<?xi8>) -> ()
  // CHECK-NEXT: 1
  %max = tosa.max_shape %five, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %max_tiled = tosa.tile %element, %max : (tensor<1xi8>, !tosa.shape<1>) -> tensor<?xi8>
  call @print_length(%max_tiled) : (tensor<?xi8>) -> ()
  // CHECK-NEXT: 5
  %min = tosa.min_shape %five, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %min_tiled = tosa.tile %element, %min : (tensor<1xi8>, !tosa.shape<1>) -> tensor<?xi8>
  call @print_length(%min_tiled) : (tensor<?xi8>) -> ()
  // CHECK-NEXT: 2
  %exp2 = tosa.exp2_shape %five : (!tosa.shape<1>) -> !tosa.shape<1>
  %exp2_tiled = tosa.tile %element, %exp2 : (tensor<1xi8>, !tosa.shape<1>) -> tensor<?xi8>
  call @print_length(%exp2_tiled) : (tensor<?xi8>) -> ()
  // CHECK-NEXT: 32
  %log2_ceil = tosa.log2_ceil_shape %five : (!tosa.shape<1>) -> !tosa.shape<1>
  %log2_ceil_tiled = tosa.tile %element, %log2_ceil : (tensor<1xi8>, !tosa.shape<1>) -> tensor<?xi8>
  call @print_length(%log2_ceil_tiled) : (tensor<?xi8>) -> ()
  // CHECK-NEXT: 3
  %log2_floor = tosa.log2_floor_shape %five : (!tosa.shape<1>) -> !tosa.shape<1>
  %log2_floor_tiled = tosa.tile %element, %log2_floor : (tensor<1xi8>, !tosa.shape<1>) -> tensor<?xi8>
  call @print_length(%log2_floor_tiled) : (tensor<?xi8>) -> ()
  // CHECK-NEXT: 2
  %both = tosa.concat_shape %five, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
  %at = "tosa.const"() {values = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %second = tosa.slice_shape %both, %at, %at : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  %second_tiled = tosa.tile %element, %second : (tensor<1xi8>, !tosa.shape<1>) -> tensor<?xi8>
  call @print_length(%second_tiled) : (tensor<?xi8>) -> ()
  // CHECK-NEXT: 2
  return
}

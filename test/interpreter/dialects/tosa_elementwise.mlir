// The values follow from the pseudocode of the TOSA specification.
// RUN: mlir-morph run %s | FileCheck %s --match-full-lines

func.func @print_f32(%tensor: tensor<*xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %shape = shape.shape_of %tensor : tensor<*xf32> -> tensor<?xindex>
  %count = shape.num_elements %shape : tensor<?xindex> -> index
  %sizes = tensor.from_elements %count : tensor<1xindex>
  %flat = tensor.reshape %tensor(%sizes) : (tensor<*xf32>, tensor<1xindex>) -> tensor<?xf32>
  scf.for %i = %c0 to %count step %c1 {
    %element = tensor.extract %flat[%i] : tensor<?xf32>
    vector.print %element : f32 punctuation <no_punctuation>
    vector.print str " "
  }
  vector.print punctuation <newline>
  return
}

func.func @print_i1(%tensor: tensor<*xi1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %shape = shape.shape_of %tensor : tensor<*xi1> -> tensor<?xindex>
  %count = shape.num_elements %shape : tensor<?xindex> -> index
  %sizes = tensor.from_elements %count : tensor<1xindex>
  %flat = tensor.reshape %tensor(%sizes) : (tensor<*xi1>, tensor<1xindex>) -> tensor<?xi1>
  scf.for %i = %c0 to %count step %c1 {
    %element = tensor.extract %flat[%i] : tensor<?xi1>
    vector.print %element : i1 punctuation <no_punctuation>
    vector.print str " "
  }
  vector.print punctuation <newline>
  return
}

func.func @print_i32(%tensor: tensor<*xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %shape = shape.shape_of %tensor : tensor<*xi32> -> tensor<?xindex>
  %count = shape.num_elements %shape : tensor<?xindex> -> index
  %sizes = tensor.from_elements %count : tensor<1xindex>
  %flat = tensor.reshape %tensor(%sizes) : (tensor<*xi32>, tensor<1xindex>) -> tensor<?xi32>
  scf.for %i = %c0 to %count step %c1 {
    %element = tensor.extract %flat[%i] : tensor<?xi32>
    vector.print %element : i32 punctuation <no_punctuation>
    vector.print str " "
  }
  vector.print punctuation <newline>
  return
}

func.func @print_i8(%tensor: tensor<*xi8>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %shape = shape.shape_of %tensor : tensor<*xi8> -> tensor<?xindex>
  %count = shape.num_elements %shape : tensor<?xindex> -> index
  %sizes = tensor.from_elements %count : tensor<1xindex>
  %flat = tensor.reshape %tensor(%sizes) : (tensor<*xi8>, tensor<1xindex>) -> tensor<?xi8>
  scf.for %i = %c0 to %count step %c1 {
    %element = tensor.extract %flat[%i] : tensor<?xi8>
    vector.print %element : i8 punctuation <no_punctuation>
    vector.print str " "
  }
  vector.print punctuation <newline>
  return
}

func.func @main() {
  %a = "tosa.const"() {values = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>
  %b = "tosa.const"() {values = dense<[2]> : tensor<1xi32>} : () -> tensor<1xi32>
  %bytes = "tosa.const"() {values = dense<[-128, 100]> : tensor<2xi8>} : () -> tensor<2xi8>
  %zero = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %two = "tosa.const"() {values = dense<2> : tensor<1xi8>} : () -> tensor<1xi8>
  %p = "tosa.const"() {values = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>
  %q = "tosa.const"() {values = dense<[true]> : tensor<1xi1>} : () -> tensor<1xi1>
  %x = "tosa.const"() {values = dense<[1.5, -2.5]> : tensor<2xf32>} : () -> tensor<2xf32>
  %nan = "tosa.const"() {values = dense<[0x7FC00000, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %unit = "tosa.const"() {values = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %large = "tosa.const"() {values = dense<[300.0, -2.5]> : tensor<2xf32>} : () -> tensor<2xf32>
  %half = "tosa.const"() {values = dense<1073741824> : tensor<1xi32>} : () -> tensor<1xi32>
  %shift = "tosa.const"() {values = dense<31> : tensor<1xi8>} : () -> tensor<1xi8>
  %none = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %key = "tosa.const"() {values = dense<[-32768, -32704]> : tensor<2xi16>} : () -> tensor<2xi16>
  %steps = "tosa.const"() {values = dense<[0, 256, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]> : tensor<513xi16>} : () -> tensor<513xi16>

  %add = tosa.add %a, %b : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %add_any = tensor.cast %add : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%add_any) : (tensor<*xi32>) -> ()
  // CHECK: 9 -7

  %sub = tosa.sub %a, %b : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %sub_any = tensor.cast %sub : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%sub_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 5 -11

  %mul2 = tosa.mul %a, %b, %two : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi32>
  %mul2_any = tensor.cast %mul2 : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%mul2_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 4 -4

  %mul3 = tosa.mul %bytes, %bytes, %zero : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  %mul3_any = tensor.cast %mul3 : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%mul3_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 16384 10000

  %intdiv = tosa.intdiv %a, %b : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %intdiv_any = tensor.cast %intdiv : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%intdiv_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 3 -4

  %bitwise_and = tosa.bitwise_and %a, %b : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %bitwise_and_any = tensor.cast %bitwise_and : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%bitwise_and_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 2 2

  %bitwise_or = tosa.bitwise_or %a, %b : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %bitwise_or_any = tensor.cast %bitwise_or : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%bitwise_or_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 7 -9

  %bitwise_xor = tosa.bitwise_xor %a, %b : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %bitwise_xor_any = tensor.cast %bitwise_xor : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%bitwise_xor_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 5 -11

  %bitwise_not = tosa.bitwise_not %a : (tensor<2xi32>) -> tensor<2xi32>
  %bitwise_not_any = tensor.cast %bitwise_not : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%bitwise_not_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: -8 8

  %logical_left_shift = tosa.logical_left_shift %a, %b : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %logical_left_shift_any = tensor.cast %logical_left_shift : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%logical_left_shift_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 28 -36

  %logical_right_shift = tosa.logical_right_shift %bytes, %two : (tensor<2xi8>, tensor<1xi8>) -> tensor<2xi8>
  %logical_right_shift_any = tensor.cast %logical_right_shift : tensor<2xi8> to tensor<*xi8>
  call @print_i8(%logical_right_shift_any) : (tensor<*xi8>) -> ()
  // CHECK-NEXT: 32 25

  %arithmetic_right_shift = tosa.arithmetic_right_shift %a, %b {round = true} : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %arithmetic_right_shift_any = tensor.cast %arithmetic_right_shift : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%arithmetic_right_shift_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 2 -2

  %logical_and = tosa.logical_and %p, %q : (tensor<2xi1>, tensor<1xi1>) -> tensor<2xi1>
  %logical_and_any = tensor.cast %logical_and : tensor<2xi1> to tensor<*xi1>
  call @print_i1(%logical_and_any) : (tensor<*xi1>) -> ()
  // CHECK-NEXT: 1 0

  %logical_or = tosa.logical_or %p, %q : (tensor<2xi1>, tensor<1xi1>) -> tensor<2xi1>
  %logical_or_any = tensor.cast %logical_or : tensor<2xi1> to tensor<*xi1>
  call @print_i1(%logical_or_any) : (tensor<*xi1>) -> ()
  // CHECK-NEXT: 1 1

  %logical_xor = tosa.logical_xor %p, %q : (tensor<2xi1>, tensor<1xi1>) -> tensor<2xi1>
  %logical_xor_any = tensor.cast %logical_xor : tensor<2xi1> to tensor<*xi1>
  call @print_i1(%logical_xor_any) : (tensor<*xi1>) -> ()
  // CHECK-NEXT: 0 1

  %logical_not = tosa.logical_not %p : (tensor<2xi1>) -> tensor<2xi1>
  %logical_not_any = tensor.cast %logical_not : tensor<2xi1> to tensor<*xi1>
  call @print_i1(%logical_not_any) : (tensor<*xi1>) -> ()
  // CHECK-NEXT: 0 1

  %maximum = tosa.maximum %x, %nan : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %maximum_any = tensor.cast %maximum : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%maximum_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: nan 4

  %minimum = tosa.minimum %x, %nan {nan_mode = IGNORE} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %minimum_any = tensor.cast %minimum : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%minimum_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: 1.5 -2.5

  %clamp = tosa.clamp %nan {min_val = -1.0 : f32, max_val = 2.0 : f32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<2xf32>
  %clamp_any = tensor.cast %clamp : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%clamp_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: -1 2

  %equal = tosa.equal %a, %a : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  %equal_any = tensor.cast %equal : tensor<2xi1> to tensor<*xi1>
  call @print_i1(%equal_any) : (tensor<*xi1>) -> ()
  // CHECK-NEXT: 1 1

  %greater = tosa.greater %x, %nan : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %greater_any = tensor.cast %greater : tensor<2xi1> to tensor<*xi1>
  call @print_i1(%greater_any) : (tensor<*xi1>) -> ()
  // CHECK-NEXT: 0 0

  %greater_equal = tosa.greater_equal %a, %b : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi1>
  %greater_equal_any = tensor.cast %greater_equal : tensor<2xi1> to tensor<*xi1>
  call @print_i1(%greater_equal_any) : (tensor<*xi1>) -> ()
  // CHECK-NEXT: 1 0

  %select = tosa.select %p, %a, %b : (tensor<2xi1>, tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %select_any = tensor.cast %select : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%select_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 7 2

  %abs = tosa.abs %a : (tensor<2xi32>) -> tensor<2xi32>
  %abs_any = tensor.cast %abs : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%abs_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 7 9

  %negate = tosa.negate %bytes, %zero, %two : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %negate_any = tensor.cast %negate : tensor<2xi8> to tensor<*xi8>
  call @print_i8(%negate_any) : (tensor<*xi8>) -> ()
  // CHECK-NEXT: 127 -98

  %clz = tosa.clz %a : (tensor<2xi32>) -> tensor<2xi32>
  %clz_any = tensor.cast %clz : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%clz_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 29 0

  %ceil = tosa.ceil %x : (tensor<2xf32>) -> tensor<2xf32>
  %ceil_any = tensor.cast %ceil : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%ceil_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: 2 -2

  %floor = tosa.floor %x : (tensor<2xf32>) -> tensor<2xf32>
  %floor_any = tensor.cast %floor : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%floor_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: 1 -3

  %reciprocal = tosa.reciprocal %x : (tensor<2xf32>) -> tensor<2xf32>
  %reciprocal_any = tensor.cast %reciprocal : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%reciprocal_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: 0.666667 -0.4

  %sigmoid = tosa.sigmoid %unit : (tensor<2xf32>) -> tensor<2xf32>
  %sigmoid_any = tensor.cast %sigmoid : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%sigmoid_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: 0.5 0.731059

  %exp = tosa.exp %unit : (tensor<2xf32>) -> tensor<2xf32>
  %exp_any = tensor.cast %exp : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%exp_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: 1 2.71828

  %log = tosa.log %unit : (tensor<2xf32>) -> tensor<2xf32>
  %log_any = tensor.cast %log : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%log_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: -inf 0

  %rsqrt = tosa.rsqrt %unit : (tensor<2xf32>) -> tensor<2xf32>
  %rsqrt_any = tensor.cast %rsqrt : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%rsqrt_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: inf 1

  %sin = tosa.sin %unit : (tensor<2xf32>) -> tensor<2xf32>
  %sin_any = tensor.cast %sin : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%sin_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: 0 0.841471

  %cos = tosa.cos %unit : (tensor<2xf32>) -> tensor<2xf32>
  %cos_any = tensor.cast %cos : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%cos_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: 1 0.540302

  %tanh = tosa.tanh %unit : (tensor<2xf32>) -> tensor<2xf32>
  %tanh_any = tensor.cast %tanh : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%tanh_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: 0 0.761594

  %erf = tosa.erf %unit : (tensor<2xf32>) -> tensor<2xf32>
  %erf_any = tensor.cast %erf : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%erf_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: 0 0.842701

  %pow = tosa.pow %unit, %large : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %pow_any = tensor.cast %pow : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%pow_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: 0 1

  %cast38 = tosa.cast %large : (tensor<2xf32>) -> tensor<2xi8>
  %cast38_any = tensor.cast %cast38 : tensor<2xi8> to tensor<*xi8>
  call @print_i8(%cast38_any) : (tensor<*xi8>) -> ()
  // CHECK-NEXT: 127 -2

  %cast39 = tosa.cast %p : (tensor<2xi1>) -> tensor<2xf32>
  %cast39_any = tensor.cast %cast39 : tensor<2xf32> to tensor<*xf32>
  call @print_f32(%cast39_any) : (tensor<*xf32>) -> ()
  // CHECK-NEXT: 1 0

  %cast40 = tosa.cast %a : (tensor<2xi32>) -> tensor<2xi1>
  %cast40_any = tensor.cast %cast40 : tensor<2xi1> to tensor<*xi1>
  call @print_i1(%cast40_any) : (tensor<*xi1>) -> ()
  // CHECK-NEXT: 1 1

  %identity = tosa.identity %a : (tensor<2xi32>) -> tensor<2xi32>
  %identity_any = tensor.cast %identity : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%identity_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 7 -9

  %rescale = tosa.rescale %a, %half, %shift, %none, %two {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi8>
  %rescale_any = tensor.cast %rescale : tensor<2xi8> to tensor<*xi8>
  call @print_i8(%rescale_any) : (tensor<*xi8>) -> ()
  // CHECK-NEXT: 6 -2

  %apply_scale = tosa.apply_scale %b, %half, %shift {rounding_mode = DOUBLE_ROUND} : (tensor<1xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<1xi32>
  %apply_scale_any = tensor.cast %apply_scale : tensor<1xi32> to tensor<*xi32>
  call @print_i32(%apply_scale_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 1

  %table = tosa.table %key, %steps : (tensor<2xi16>, tensor<513xi16>) -> tensor<2xi32>
  %table_any = tensor.cast %table : tensor<2xi32> to tensor<*xi32>
  call @print_i32(%table_any) : (tensor<*xi32>) -> ()
  // CHECK-NEXT: 0 16384
  return
}

// Each function runs its op twice: a near miss, which prints, then undefined
// behaviour.

// RUN: %exits 123 mlir-morph run %s --entry=extract 2>&1 | FileCheck %s --check-prefix=EXTRACT
// EXTRACT: near miss
// EXTRACT-NEXT: undefined behaviour: out-of-bounds access
func.func @extract() {
  %good = arith.constant 2 : index
  %bad = arith.constant 3 : index
  call @try_extract(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_extract(%bad) : (index) -> ()
  return
}
func.func @try_extract(%x: index) {
  %c0 = arith.constant 0 : index
  %t = arith.constant dense<1> : tensor<2x3xi32>
  %r = tensor.extract %t[%c0, %x] : tensor<2x3xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=poison_index 2>&1 | FileCheck %s --check-prefix=POISON-INDEX
// POISON-INDEX: near miss
// POISON-INDEX-NEXT: undefined behaviour: {{.*}}poison
func.func @poison_index() {
  %good = arith.constant 0 : index
  %bad = ub.poison  : index
  call @try_poison_index(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_poison_index(%bad) : (index) -> ()
  return
}
func.func @try_poison_index(%x: index) {
  %c0 = arith.constant 0 : index
  %t = arith.constant dense<1> : tensor<2x3xi32>
  %r = tensor.extract %t[%c0, %x] : tensor<2x3xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=insert 2>&1 | FileCheck %s --check-prefix=INSERT
// INSERT: near miss
// INSERT-NEXT: undefined behaviour: out-of-bounds access
func.func @insert() {
  %good = arith.constant 0 : index
  %bad = arith.constant -1 : index
  call @try_insert(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_insert(%bad) : (index) -> ()
  return
}
func.func @try_insert(%x: index) {
  %c0 = arith.constant 0 : index
  %i1 = arith.constant 1 : i32
  %t = arith.constant dense<1> : tensor<2x3xi32>
  %r = tensor.insert %i1 into %t[%x, %c0] : tensor<2x3xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=dim 2>&1 | FileCheck %s --check-prefix=DIM
// DIM: near miss
// DIM-NEXT: undefined behaviour: out-of-bounds access
func.func @dim() {
  %good = arith.constant 1 : index
  %bad = arith.constant 2 : index
  call @try_dim(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_dim(%bad) : (index) -> ()
  return
}
func.func @try_dim(%x: index) {
  %t = arith.constant dense<1> : tensor<2x3xi32>
  %r = tensor.dim %t, %x : tensor<2x3xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=negative_size 2>&1 | FileCheck %s --check-prefix=NEGATIVE-SIZE
// NEGATIVE-SIZE: near miss
// NEGATIVE-SIZE-NEXT: undefined behaviour: invalid operand
func.func @negative_size() {
  %good = arith.constant 0 : index
  %bad = arith.constant -1 : index
  call @try_negative_size(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_negative_size(%bad) : (index) -> ()
  return
}
func.func @try_negative_size(%x: index) {
  %r = tensor.empty(%x) : tensor<?xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=cast 2>&1 | FileCheck %s --check-prefix=CAST
// CAST: near miss
// CAST-NEXT: undefined behaviour: shape mismatch
func.func @cast() {
  %good = arith.constant 2 : index
  %bad = arith.constant 3 : index
  call @try_cast(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_cast(%bad) : (index) -> ()
  return
}
func.func @try_cast(%x: index) {
  %i1 = arith.constant 1 : i32
  %d = tensor.splat %i1[%x] : tensor<?xi32>
  %r = tensor.cast %d : tensor<?xi32> to tensor<2xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=extract_slice 2>&1 | FileCheck %s --check-prefix=EXTRACT-SLICE
// EXTRACT-SLICE: near miss
// EXTRACT-SLICE-NEXT: undefined behaviour: out-of-bounds access
func.func @extract_slice() {
  %good = arith.constant 2 : index
  %bad = arith.constant 3 : index
  call @try_extract_slice(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_extract_slice(%bad) : (index) -> ()
  return
}
func.func @try_extract_slice(%x: index) {
  %v = arith.constant dense<1> : tensor<3xi32>
  %r = tensor.extract_slice %v[0] [2] [%x] : tensor<3xi32> to tensor<2xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=insert_slice 2>&1 | FileCheck %s --check-prefix=INSERT-SLICE
// INSERT-SLICE: near miss
// INSERT-SLICE-NEXT: undefined behaviour: out-of-bounds access
func.func @insert_slice() {
  %good = arith.constant 2 : index
  %bad = arith.constant 3 : index
  call @try_insert_slice(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_insert_slice(%bad) : (index) -> ()
  return
}
func.func @try_insert_slice(%x: index) {
  %i1 = arith.constant 1 : i32
  %v = arith.constant dense<1> : tensor<3xi32>
  %d = tensor.splat %i1[%x] : tensor<?xi32>
  %r = tensor.insert_slice %d into %v[1] [%x] [1] : tensor<?xi32> into tensor<3xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=slice_size 2>&1 | FileCheck %s --check-prefix=SLICE-SIZE
// SLICE-SIZE: near miss
// SLICE-SIZE-NEXT: undefined behaviour: shape mismatch
func.func @slice_size() {
  %good = arith.constant 2 : index
  %bad = arith.constant 1 : index
  call @try_slice_size(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_slice_size(%bad) : (index) -> ()
  return
}
func.func @try_slice_size(%x: index) {
  %c2 = arith.constant 2 : index
  %i1 = arith.constant 1 : i32
  %v = arith.constant dense<1> : tensor<3xi32>
  %d = tensor.splat %i1[%x] : tensor<?xi32>
  %r = tensor.insert_slice %d into %v[1] [%c2] [1] : tensor<?xi32> into tensor<3xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=expand 2>&1 | FileCheck %s --check-prefix=EXPAND
// EXPAND: near miss
// EXPAND-NEXT: undefined behaviour: shape mismatch
func.func @expand() {
  %good = arith.constant 4 : index
  %bad = arith.constant 5 : index
  call @try_expand(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_expand(%bad) : (index) -> ()
  return
}
func.func @try_expand(%x: index) {
  %c2 = arith.constant 2 : index
  %i1 = arith.constant 1 : i32
  %d = tensor.splat %i1[%x] : tensor<?xi32>
  %r = tensor.expand_shape %d [[0, 1]] output_shape [%c2, 2] : tensor<?xi32> into tensor<?x2xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=reshape 2>&1 | FileCheck %s --check-prefix=RESHAPE
// RESHAPE: near miss
// RESHAPE-NEXT: undefined behaviour: shape mismatch
func.func @reshape() {
  %good = arith.constant 6 : index
  %bad = arith.constant 5 : index
  call @try_reshape(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_reshape(%bad) : (index) -> ()
  return
}
func.func @try_reshape(%x: index) {
  %t = arith.constant dense<1> : tensor<2x3xi32>
  %shape = tensor.from_elements %x : tensor<1xindex>
  %r = tensor.reshape %t(%shape) : (tensor<2x3xi32>, tensor<1xindex>) -> tensor<?xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=concat 2>&1 | FileCheck %s --check-prefix=CONCAT
// CONCAT: near miss
// CONCAT-NEXT: undefined behaviour: shape mismatch
func.func @concat() {
  %good = arith.constant 3 : index
  %bad = arith.constant 2 : index
  call @try_concat(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_concat(%bad) : (index) -> ()
  return
}
func.func @try_concat(%x: index) {
  %t = arith.constant dense<1> : tensor<2x3xi32>
  %d = tensor.empty(%x) : tensor<1x?xi32>
  %r = tensor.concat dim(0) %t, %d : (tensor<2x3xi32>, tensor<1x?xi32>) -> tensor<3x3xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=pad 2>&1 | FileCheck %s --check-prefix=PAD
// PAD: near miss
// PAD-NEXT: undefined behaviour: invalid operand
func.func @pad() {
  %good = arith.constant 0 : index
  %bad = arith.constant -1 : index
  call @try_pad(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_pad(%bad) : (index) -> ()
  return
}
func.func @try_pad(%x: index) {
  %i0 = arith.constant 0 : i32
  %v = arith.constant dense<1> : tensor<3xi32>
  %r = tensor.pad %v low[%x] high[1] {
  ^bb0(%i: index):
    tensor.yield %i0 : i32
  } : tensor<3xi32> to tensor<?xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=gather 2>&1 | FileCheck %s --check-prefix=GATHER
// GATHER: near miss
// GATHER-NEXT: undefined behaviour: out-of-bounds access
func.func @gather() {
  %good = arith.constant dense<2> : tensor<1x1xindex>
  %bad = arith.constant dense<3> : tensor<1x1xindex>
  call @try_gather(%good) : (tensor<1x1xindex>) -> ()
  vector.print str "near miss\n"
  call @try_gather(%bad) : (tensor<1x1xindex>) -> ()
  return
}
func.func @try_gather(%x: tensor<1x1xindex>) {
  %v = arith.constant dense<1> : tensor<3xi32>
  %r = tensor.gather %v[%x] gather_dims([0]) : (tensor<3xi32>, tensor<1x1xindex>) -> tensor<1xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=scatter 2>&1 | FileCheck %s --check-prefix=SCATTER
// SCATTER: near miss
// SCATTER-NEXT: undefined behaviour: false assumption
func.func @scatter() {
  %good = arith.constant 1 : index
  %bad = arith.constant 0 : index
  call @try_scatter(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_scatter(%bad) : (index) -> ()
  return
}
func.func @try_scatter(%x: index) {
  %c0 = arith.constant 0 : index
  %v = arith.constant dense<1> : tensor<3xi32>
  %at = tensor.from_elements %c0, %x : tensor<2x1xindex>
  %s = arith.constant dense<2> : tensor<2xi32>
  %r = tensor.scatter %s into %v[%at] scatter_dims([0]) unique : (tensor<2xi32>, tensor<3xi32>, tensor<2x1xindex>) -> tensor<3xi32>
  return
}

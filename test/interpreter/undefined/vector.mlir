// Each function runs its op twice: a near miss, which prints, then undefined
// behaviour.

// RUN: %exits 123 mlir-morph run %s --entry=in_bounds 2>&1 | FileCheck %s --check-prefix=IN-BOUNDS
// IN-BOUNDS: near miss
// IN-BOUNDS-NEXT: undefined behaviour: out-of-bounds access
func.func @in_bounds() {
  %good = arith.constant 1 : index
  %bad = arith.constant 2 : index
  call @try_in_bounds(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_in_bounds(%bad) : (index) -> ()
  return
}
func.func @try_in_bounds(%x: index) {
  %i0 = arith.constant 0 : i32
  %b = memref.alloc() : memref<3xi32>
  %r = vector.transfer_read %b[%x], %i0 {in_bounds = [true]} : memref<3xi32>, vector<2xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=before_start 2>&1 | FileCheck %s --check-prefix=BEFORE-START
// BEFORE-START: near miss
// BEFORE-START-NEXT: undefined behaviour: out-of-bounds access
func.func @before_start() {
  %good = arith.constant 9 : index
  %bad = arith.constant -1 : index
  call @try_before_start(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_before_start(%bad) : (index) -> ()
  return
}
func.func @try_before_start(%x: index) {
  %i0 = arith.constant 0 : i32
  %b = memref.alloc() : memref<3xi32>
  %r = vector.transfer_read %b[%x], %i0 : memref<3xi32>, vector<2xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=other_dimension 2>&1 | FileCheck %s --check-prefix=OTHER-DIMENSION
// OTHER-DIMENSION: near miss
// OTHER-DIMENSION-NEXT: undefined behaviour: out-of-bounds access
func.func @other_dimension() {
  %good = arith.constant 1 : index
  %bad = arith.constant 2 : index
  call @try_other_dimension(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_other_dimension(%bad) : (index) -> ()
  return
}
func.func @try_other_dimension(%x: index) {
  %c9 = arith.constant 9 : index
  %t = arith.constant dense<1> : tensor<2x3xi32>
  %v = arith.constant dense<1> : vector<4xi32>
  %r = vector.transfer_write %v, %t[%x, %c9] : vector<4xi32>, tensor<2x3xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=masked_transfer 2>&1 | FileCheck %s --check-prefix=MASKED-TRANSFER
// MASKED-TRANSFER: near miss
// MASKED-TRANSFER-NEXT: undefined behaviour: out-of-bounds access
func.func @masked_transfer() {
  %good = arith.constant 3 : index
  %bad = arith.constant 4 : index
  call @try_masked_transfer(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_masked_transfer(%bad) : (index) -> ()
  return
}
func.func @try_masked_transfer(%x: index) {
  %c0 = arith.constant 0 : index
  %b = memref.alloc() : memref<3xi32>
  %v = arith.constant dense<1> : vector<4xi32>
  %mask = vector.create_mask %x : vector<4xi1>
  vector.transfer_write %v, %b[%c0], %mask {in_bounds = [true]} : vector<4xi32>, memref<3xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=poison_mask 2>&1 | FileCheck %s --check-prefix=POISON-MASK
// POISON-MASK: near miss
// POISON-MASK-NEXT: undefined behaviour: {{.*}}poison
func.func @poison_mask() {
  %good = arith.constant 0 : index
  %bad = ub.poison  : index
  call @try_poison_mask(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_poison_mask(%bad) : (index) -> ()
  return
}
func.func @try_poison_mask(%x: index) {
  %c0 = arith.constant 0 : index
  %b = memref.alloc() : memref<3xi32>
  %v = arith.constant dense<1> : vector<4xi32>
  %mask = vector.create_mask %x : vector<4xi1>
  vector.maskedstore %b[%c0], %mask, %v : memref<3xi32>, vector<4xi1>, vector<4xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=load 2>&1 | FileCheck %s --check-prefix=LOAD
// LOAD: near miss
// LOAD-NEXT: undefined behaviour: out-of-bounds access
func.func @load() {
  %good = arith.constant 1 : index
  %bad = arith.constant 2 : index
  call @try_load(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_load(%bad) : (index) -> ()
  return
}
func.func @try_load(%x: index) {
  %b = memref.alloc() : memref<3xi32>
  %r = vector.load %b[%x] : memref<3xi32>, vector<2xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=store 2>&1 | FileCheck %s --check-prefix=STORE
// STORE: near miss
// STORE-NEXT: undefined behaviour: out-of-bounds access
func.func @store() {
  %good = arith.constant 0 : index
  %bad = arith.constant 1 : index
  call @try_store(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_store(%bad) : (index) -> ()
  return
}
func.func @try_store(%x: index) {
  %c0 = arith.constant 0 : index
  %b = memref.alloc() : memref<2x2xi32>
  %v = arith.constant dense<1> : vector<4xi32>
  vector.store %v, %b[%x, %c0] : memref<2x2xi32>, vector<4xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=alignment 2>&1 | FileCheck %s --check-prefix=ALIGNMENT
// ALIGNMENT: near miss
// ALIGNMENT-NEXT: undefined behaviour: misaligned
func.func @alignment() {
  %good = arith.constant 0 : index
  %bad = arith.constant 1 : index
  call @try_alignment(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_alignment(%bad) : (index) -> ()
  return
}
func.func @try_alignment(%x: index) {
  %b = memref.alloc() : memref<3xi32>
  %r = vector.load %b[%x] {alignment = 8} : memref<3xi32>, vector<2xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=maskedload 2>&1 | FileCheck %s --check-prefix=MASKEDLOAD
// MASKEDLOAD: near miss
// MASKEDLOAD-NEXT: undefined behaviour: out-of-bounds access
func.func @maskedload() {
  %good = arith.constant 3 : index
  %bad = arith.constant 4 : index
  call @try_maskedload(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_maskedload(%bad) : (index) -> ()
  return
}
func.func @try_maskedload(%x: index) {
  %c0 = arith.constant 0 : index
  %b = memref.alloc() : memref<3xi32>
  %v = arith.constant dense<1> : vector<4xi32>
  %mask = vector.create_mask %x : vector<4xi1>
  %r = vector.maskedload %b[%c0], %mask, %v : memref<3xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=expandload 2>&1 | FileCheck %s --check-prefix=EXPANDLOAD
// EXPANDLOAD: near miss
// EXPANDLOAD-NEXT: undefined behaviour: out-of-bounds access
func.func @expandload() {
  %good = arith.constant 3 : index
  %bad = arith.constant 4 : index
  call @try_expandload(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_expandload(%bad) : (index) -> ()
  return
}
func.func @try_expandload(%x: index) {
  %c0 = arith.constant 0 : index
  %b = memref.alloc() : memref<3xi32>
  %v = arith.constant dense<1> : vector<4xi32>
  %mask = vector.create_mask %x : vector<4xi1>
  %r = vector.expandload %b[%c0], %mask, %v : memref<3xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=maskedstore 2>&1 | FileCheck %s --check-prefix=MASKEDSTORE
// MASKEDSTORE: near miss
// MASKEDSTORE-NEXT: undefined behaviour: out-of-bounds access
func.func @maskedstore() {
  %good = arith.constant 3 : index
  %bad = arith.constant 4 : index
  call @try_maskedstore(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_maskedstore(%bad) : (index) -> ()
  return
}
func.func @try_maskedstore(%x: index) {
  %c0 = arith.constant 0 : index
  %b = memref.alloc() : memref<3xi32>
  %v = arith.constant dense<1> : vector<4xi32>
  %mask = vector.create_mask %x : vector<4xi1>
  vector.maskedstore %b[%c0], %mask, %v : memref<3xi32>, vector<4xi1>, vector<4xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=compressstore 2>&1 | FileCheck %s --check-prefix=COMPRESSSTORE
// COMPRESSSTORE: near miss
// COMPRESSSTORE-NEXT: undefined behaviour: out-of-bounds access
func.func @compressstore() {
  %good = arith.constant 3 : index
  %bad = arith.constant 4 : index
  call @try_compressstore(%good) : (index) -> ()
  vector.print str "near miss\n"
  call @try_compressstore(%bad) : (index) -> ()
  return
}
func.func @try_compressstore(%x: index) {
  %c0 = arith.constant 0 : index
  %b = memref.alloc() : memref<3xi32>
  %v = arith.constant dense<1> : vector<4xi32>
  %mask = vector.create_mask %x : vector<4xi1>
  vector.compressstore %b[%c0], %mask, %v : memref<3xi32>, vector<4xi1>, vector<4xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=gather 2>&1 | FileCheck %s --check-prefix=GATHER
// GATHER: near miss
// GATHER-NEXT: undefined behaviour: out-of-bounds access
func.func @gather() {
  %good = arith.constant 2 : i32
  %bad = arith.constant 3 : i32
  call @try_gather(%good) : (i32) -> ()
  vector.print str "near miss\n"
  call @try_gather(%bad) : (i32) -> ()
  return
}
func.func @try_gather(%x: i32) {
  %c0 = arith.constant 0 : index
  %i0 = arith.constant 0 : i32
  %b = memref.alloc() : memref<3xi32>
  %v = arith.constant dense<1> : vector<2xi32>
  %all = arith.constant dense<true> : vector<2xi1>
  %at = vector.from_elements %i0, %x : vector<2xi32>
  %r = vector.gather %b[%c0] [%at], %all, %v : memref<3xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=scatter 2>&1 | FileCheck %s --check-prefix=SCATTER
// SCATTER: near miss
// SCATTER-NEXT: undefined behaviour: false assumption
func.func @scatter() {
  %good = arith.constant 1 : i32
  %bad = arith.constant 0 : i32
  call @try_scatter(%good) : (i32) -> ()
  vector.print str "near miss\n"
  call @try_scatter(%bad) : (i32) -> ()
  return
}
func.func @try_scatter(%x: i32) {
  %c0 = arith.constant 0 : index
  %i0 = arith.constant 0 : i32
  %b = memref.alloc() : memref<3xi32>
  %v = arith.constant dense<1> : vector<2xi32>
  %all = arith.constant dense<true> : vector<2xi1>
  %at = vector.from_elements %i0, %x : vector<2xi32>
  vector.scatter %b[%c0] [%at], %all, %v : memref<3xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32>
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=scalable 2>&1 | FileCheck %s --check-prefix=SCALABLE
// SCALABLE: near miss
// SCALABLE-NEXT: undefined behaviour: out-of-bounds access
func.func @scalable() {
  %good = arith.constant 0 : i1
  %bad = arith.constant 1 : i1
  call @try_scalable(%good) : (i1) -> ()
  vector.print str "near miss\n"
  call @try_scalable(%bad) : (i1) -> ()
  return
}
func.func @try_scalable(%x: i1) {
  %v = arith.constant dense<1> : vector<[4]xi32>
  %fits = vector.scalable.extract %v[2] : vector<2xi32> from vector<[4]xi32>
  scf.if %x {
    %r = vector.scalable.extract %v[4] : vector<2xi32> from vector<[4]xi32>
  }
  return
}

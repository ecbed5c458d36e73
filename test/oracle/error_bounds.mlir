// Each function reports one approximate number. It is compared with copies that
// print it with a relative error of 2^-17, which is allowed, and of 1/8.
// RUN: sed 's/1.0 : f32 .. SCALE/1.0000076 : f32/' %s > %t.near.mlir
// RUN: sed 's/1.0 : f32 .. SCALE/1.125 : f32/' %s > %t.far.mlir

func.func @report(%value: f32) {
  %scale = arith.constant 1.0 : f32 // SCALE
  %printed = arith.mulf %value, %scale : f32
  vector.print %printed : f32
  return
}

func.func @e() -> f32 {
  %one = arith.constant 1.0 : f32
  %e = math.exp %one : f32
  return %e : f32
}

// RUN: mlir-morph compare %s %t.near.mlir --entry=through_a_copy
// RUN: %exits 1 mlir-morph compare %s %t.far.mlir --entry=through_a_copy
func.func @through_a_copy() {
  %e = call @e() : () -> f32
  %from = memref.alloc() : memref<f32>
  %to = memref.alloc() : memref<f32>
  memref.store %e, %from[] : memref<f32>
  memref.copy %from, %to : memref<f32> to memref<f32>
  %r = memref.load %to[] : memref<f32>
  call @report(%r) : (f32) -> ()
  return
}

// RUN: mlir-morph compare %s %t.near.mlir --entry=through_a_pointer
// RUN: %exits 1 mlir-morph compare %s %t.far.mlir --entry=through_a_pointer
func.func @through_a_pointer() {
  %e = call @e() : () -> f32
  %one = llvm.mlir.constant(1 : i32) : i32
  %p = llvm.alloca %one x f32 : (i32) -> !llvm.ptr
  llvm.store %e, %p : f32, !llvm.ptr
  %r = llvm.load %p : !llvm.ptr -> f32
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 125 mlir-morph compare %s %t.near.mlir --entry=overwritten_by_the_same_bits
// RUN: %exits 125 mlir-morph compare %s %t.far.mlir --entry=overwritten_by_the_same_bits
func.func @overwritten_by_the_same_bits() {
  %e = call @e() : () -> f32
  %m = memref.alloc() : memref<f32>
  memref.store %e, %m[] : memref<f32>
  %bits = arith.bitcast %e : f32 to i32
  %unbounded = arith.bitcast %bits : i32 to f32
  memref.store %unbounded, %m[] : memref<f32>
  %r = memref.load %m[] : memref<f32>
  call @report(%r) : (f32) -> ()
  return
}

// RUN: mlir-morph compare %s %t.near.mlir --entry=cancels
// RUN: mlir-morph compare %s %t.far.mlir --entry=cancels
func.func @cancels() {
  %e = call @e() : () -> f32
  %close = arith.constant 2.718 : f32
  %r = arith.subf %e, %close : f32
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 125 mlir-morph compare %s %t.near.mlir --entry=divides_by_a_cancelled_value
// RUN: %exits 125 mlir-morph compare %s %t.far.mlir --entry=divides_by_a_cancelled_value
func.func @divides_by_a_cancelled_value() {
  %e = call @e() : () -> f32
  %close = arith.constant 2.718 : f32
  %rest = arith.subf %e, %close : f32
  %r = arith.divf %e, %rest : f32
  call @report(%r) : (f32) -> ()
  return
}

// RUN: mlir-morph compare %s %t.near.mlir --entry=through_functions
// RUN: %exits 1 mlir-morph compare %s %t.far.mlir --entry=through_functions
func.func @through_functions() {
  %e = call @e() : () -> f32
  %log = math.log %e : f32
  %sine = math.sin %log : f32
  %r = math.sqrt %sine : f32
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 125 mlir-morph compare %s %t.near.mlir --entry=near_a_pole
// RUN: %exits 125 mlir-morph compare %s %t.far.mlir --entry=near_a_pole
func.func @near_a_pole() {
  %e = call @e() : () -> f32
  %scale = arith.constant 0.57786 : f32
  %angle = arith.mulf %e, %scale : f32
  %r = math.tan %angle : f32
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 1 mlir-morph compare %s %t.near.mlir --entry=floor_is_exact
// RUN: %exits 1 mlir-morph compare %s %t.far.mlir --entry=floor_is_exact
func.func @floor_is_exact() {
  %e = call @e() : () -> f32
  %r = math.floor %e : f32
  call @report(%r) : (f32) -> ()
  return
}

// RUN: mlir-morph compare %s %t.near.mlir --entry=through_an_integer
// RUN: %exits 1 mlir-morph compare %s %t.far.mlir --entry=through_an_integer
func.func @through_an_integer() {
  %e = call @e() : () -> f32
  %million = arith.constant 1.0e6 : f32
  %scaled = arith.mulf %e, %million : f32
  %whole = arith.fptosi %scaled : f32 to i32
  %twice = arith.addi %whole, %whole : i32
  %wide = arith.extsi %twice : i32 to i64
  %r = arith.sitofp %wide : i64 to f32
  call @report(%r) : (f32) -> ()
  return
}

// RUN: mlir-morph compare %s %t.near.mlir --entry=through_a_reduction
// RUN: %exits 1 mlir-morph compare %s %t.far.mlir --entry=through_a_reduction
func.func @through_a_reduction() {
  %e = call @e() : () -> f32
  %v = vector.broadcast %e : f32 to vector<8xf32>
  %r = vector.reduction <add>, %v : vector<8xf32> into f32
  call @report(%r) : (f32) -> ()
  return
}

// RUN: mlir-morph compare %s %t.near.mlir --entry=through_complex_numbers
// RUN: %exits 1 mlir-morph compare %s %t.far.mlir --entry=through_complex_numbers
func.func @through_complex_numbers() {
  %e = call @e() : () -> f32
  %z = complex.create %e, %e : complex<f32>
  %square = complex.mul %z, %z : complex<f32>
  %r = complex.im %square : complex<f32>
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 1 mlir-morph compare %s %t.near.mlir --entry=selected_by_a_close_comparison
// RUN: %exits 1 mlir-morph compare %s %t.far.mlir --entry=selected_by_a_close_comparison
func.func @selected_by_a_close_comparison() {
  %e = call @e() : () -> f32
  %close = arith.constant 2.7182 : f32
  %five = arith.constant 5.0 : f32
  %above = arith.cmpf ogt, %e, %close : f32
  %r = arith.select %above, %five, %close : f32
  call @report(%r) : (f32) -> ()
  return
}

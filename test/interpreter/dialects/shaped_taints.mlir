// Each function prints one number, and is compared with a copy that prints one
// more. That is wrong code (exit 1) unless the number is open, or its error
// bound is that wide.
// RUN: sed 's/arith.addf %value, %zero/arith.addf %value, %one/' %s > %t.mlir

func.func @report(%value: f32) {
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %printed = arith.addf %value, %zero : f32
  vector.print %printed : f32
  return
}

// WRONG: wrong-code
// ALLOWED: {{^}}ok
// OPEN: open choice

// RUN: %exits 1 mlir-morph compare %s %t.mlir --entry=whole_sum 2>&1 | FileCheck %s --check-prefix=WRONG
func.func @whole_sum() {
  %v = arith.constant dense<[1.0, 2.5, -8.0]> : vector<3xf32>
  %r = vector.reduction <add>, %v : vector<3xf32> into f32
  call @report(%r) : (f32) -> ()
  return
}

// RUN: mlir-morph compare %s %t.mlir --entry=rounded_sum 2>&1 | FileCheck %s --check-prefix=ALLOWED
func.func @rounded_sum() {
  %v = arith.constant dense<[16777216.0, 1.0, -16777216.0]> : vector<3xf32>
  %r = vector.reduction <add>, %v : vector<3xf32> into f32
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 1 mlir-morph compare %s %t.mlir --entry=product 2>&1 | FileCheck %s --check-prefix=WRONG
func.func @product() {
  %v = arith.constant dense<[0.1, 0.2, 0.3]> : vector<3xf32>
  %r = vector.reduction <mul>, %v : vector<3xf32> into f32
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 1 mlir-morph compare %s %t.mlir --entry=maximum 2>&1 | FileCheck %s --check-prefix=WRONG
func.func @maximum() {
  %v = arith.constant dense<[0.1, 0.2, 0.3]> : vector<3xf32>
  %r = vector.reduction <maximumf>, %v : vector<3xf32> into f32
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 1 mlir-morph compare %s %t.mlir --entry=whole_dot 2>&1 | FileCheck %s --check-prefix=WRONG
func.func @whole_dot() {
  %v = arith.constant dense<[3.0, 4.0]> : tensor<2xf32>
  %start = arith.constant dense<0.0> : tensor<f32>
  %dot = linalg.dot ins(%v, %v : tensor<2xf32>, tensor<2xf32>) outs(%start : tensor<f32>) -> tensor<f32>
  %r = tensor.extract %dot[] : tensor<f32>
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 1 mlir-morph compare %s %t.mlir --entry=rounded_dot 2>&1 | FileCheck %s --check-prefix=WRONG
func.func @rounded_dot() {
  %v = arith.constant dense<[0.1, 0.7]> : tensor<2xf32>
  %start = arith.constant dense<0.0> : tensor<f32>
  %dot = linalg.dot ins(%v, %v : tensor<2xf32>, tensor<2xf32>) outs(%start : tensor<f32>) -> tensor<f32>
  %r = tensor.extract %dot[] : tensor<f32>
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 1 mlir-morph compare %s %t.mlir --entry=fusable_dot 2>&1 | FileCheck %s --check-prefix=WRONG
func.func @fusable_dot() {
  // The rounded product cancels exactly; a fused one would leave a rest.
  %v = arith.constant dense<[1.000244140625, 0.0]> : tensor<2xf32>
  %start = arith.constant dense<-1.00048828125> : tensor<f32>
  %dot = linalg.dot ins(%v, %v : tensor<2xf32>, tensor<2xf32>) outs(%start : tensor<f32>) -> tensor<f32>
  %r = tensor.extract %dot[] : tensor<f32>
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 1 mlir-morph compare %s %t.mlir --entry=last_writer 2>&1 | FileCheck %s --check-prefix=WRONG
func.func @last_writer() {
  %v = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %cell = tensor.empty() : tensor<f32>
  %last = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["parallel"]}
      ins(%v : tensor<2xf32>) outs(%cell : tensor<f32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<f32>
  %r = tensor.extract %last[] : tensor<f32>
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 1 mlir-morph compare %s %t.mlir --entry=in_place 2>&1 | FileCheck %s --check-prefix=WRONG
func.func @in_place() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %f2 = arith.constant 2.0 : f32
  %b = memref.alloc() : memref<2x2xf32>
  linalg.fill ins(%f2 : f32) outs(%b : memref<2x2xf32>)
  linalg.negf ins(%b : memref<2x2xf32>) outs(%b : memref<2x2xf32>)
  %r = memref.load %b[%c0, %c1] : memref<2x2xf32>
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 125 mlir-morph compare %s %t.mlir --entry=overlap 2>&1 | FileCheck %s --check-prefix=OPEN
func.func @overlap() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %f2 = arith.constant 2.0 : f32
  %b = memref.alloc() : memref<2x2xf32>
  linalg.fill ins(%f2 : f32) outs(%b : memref<2x2xf32>)
  linalg.transpose ins(%b : memref<2x2xf32>) outs(%b : memref<2x2xf32>) permutation = [1, 0]
  %r = memref.load %b[%c0, %c1] : memref<2x2xf32>
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 125 mlir-morph compare %s %t.mlir --entry=load_past_row 2>&1 | FileCheck %s --check-prefix=OPEN
func.func @load_past_row() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %f2 = arith.constant 2.0 : f32
  %b = memref.alloc() : memref<2x2xf32>
  linalg.fill ins(%f2 : f32) outs(%b : memref<2x2xf32>)
  %v = vector.load %b[%c0, %c1] : memref<2x2xf32>, vector<2xf32>
  %r = vector.extract %v[1] : f32 from vector<2xf32>
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 1 mlir-morph compare %s %t.mlir --entry=read_after_clone 2>&1 | FileCheck %s --check-prefix=WRONG
func.func @read_after_clone() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %f2 = arith.constant 2.0 : f32
  %b = memref.alloc() : memref<2x2xf32>
  linalg.fill ins(%f2 : f32) outs(%b : memref<2x2xf32>)
  %clone = bufferization.clone %b : memref<2x2xf32> to memref<2x2xf32>
  %r = memref.load %b[%c0, %c1] : memref<2x2xf32>
  call @report(%r) : (f32) -> ()
  return
}

// RUN: %exits 125 mlir-morph compare %s %t.mlir --entry=write_after_clone 2>&1 | FileCheck %s --check-prefix=OPEN
func.func @write_after_clone() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %f1 = arith.constant 1.0 : f32
  %f2 = arith.constant 2.0 : f32
  %b = memref.alloc() : memref<2x2xf32>
  linalg.fill ins(%f2 : f32) outs(%b : memref<2x2xf32>)
  %clone = bufferization.clone %b : memref<2x2xf32> to memref<2x2xf32>
  memref.store %f1, %clone[%c0, %c1] : memref<2x2xf32>
  %r = memref.load %b[%c0, %c1] : memref<2x2xf32>
  call @report(%r) : (f32) -> ()
  return
}

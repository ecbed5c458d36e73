// RUN: chmod +x %S/faulty_opt.sh
// RUN: split-file %s %t

// Each kind of argument gets a value, and each kind of result is printed: a
// compiler that subtracts where it should add is caught by every one.
// DEFINE: %{caught} = %exits 1 mlir-morph check --tool=%S/faulty_opt.sh --pipeline=subtract
// RUN: %{caught} %t/scalar.mlir | FileCheck %s
// RUN: %{caught} %t/wide.mlir | FileCheck %s
// RUN: %{caught} %t/vector.mlir | FileCheck %s
// RUN: %{caught} %t/tensor.mlir | FileCheck %s
// RUN: %{caught} %t/strided.mlir | FileCheck %s
// RUN: %{caught} %t/named_main.mlir | FileCheck %s
// CHECK: wrong-code:
// CHECK: a generated driver

// Divisions by zero are left out, and NaNs do not spoil the output. The drivers
// run as machine code too.
// RUN: mlir-morph check %t/partial.mlir --pipeline=inline,canonicalize --native | FileCheck %s --check-prefix=NATIVE
// RUN: mlir-morph check %t/strided.mlir --pipeline=inline --native | FileCheck %s --check-prefix=NATIVE
// RUN: mlir-morph check %t/tensor.mlir --pipeline=inline --native | FileCheck %s --check-prefix=NATIVE
// NATIVE: ok: as machine code

// The optimiser cannot see the inputs.
// RUN: mlir-morph check %t/scalar.mlir --pipeline=inline,sccp,canonicalize,symbol-dce --json | FileCheck %s --check-prefix=HIDDEN
// HIDDEN: "ir_after": "{{.*}}@main{{.*}}arith.addi

// RUN: %exits 125 mlir-morph check %t/undefined.mlir --pipeline=cse | FileCheck %s --check-prefix=UNDEFINED
// UNDEFINED: no driver: every call met undefined behaviour

//--- scalar.mlir
func.func @f(%a: i32, %b: i32) -> i32 {
  %r = arith.addi %a, %b : i32
  return %r : i32
}

//--- wide.mlir
func.func @f(%a: i128) -> i128 {
  %high = arith.constant 0x10000000000000000 : i128
  %r = arith.addi %a, %high : i128
  return %r : i128
}

//--- vector.mlir
func.func @f(%a: vector<2x3xi8>) -> vector<2x3xf16> {
  %sum = arith.addi %a, %a : vector<2x3xi8>
  %r = arith.sitofp %sum : vector<2x3xi8> to vector<2x3xf16>
  return %r : vector<2x3xf16>
}

//--- tensor.mlir
func.func @f(%a: tensor<?x2xi16>, %b: tensor<?x2xi16>) -> tensor<?x2xi16> {
  %r = arith.addi %a, %b : tensor<?x2xi16>
  return %r : tensor<?x2xi16>
}

//--- strided.mlir
func.func @f(%m: memref<?x3xi32, strided<[?, 2], offset: ?>>, %i: index) {
  %x = memref.load %m[%i, %i] : memref<?x3xi32, strided<[?, 2], offset: ?>>
  %y = arith.addi %x, %x : i32
  memref.store %y, %m[%i, %i] : memref<?x3xi32, strided<[?, 2], offset: ?>>
  return
}

//--- named_main.mlir
func.func @main(%a: i64, %b: i64) -> i64 {
  %r = arith.addi %a, %b : i64
  return %r : i64
}

//--- partial.mlir
func.func @f(%a: i8, %b: i8, %x: f32) -> (i8, f32) {
  %q = arith.divsi %a, %b : i8
  %y = arith.divf %x, %x : f32
  return %q, %y : i8, f32
}

//--- undefined.mlir
func.func @f(%a: i8) -> i8 {
  %zero = arith.subi %a, %a : i8
  %q = arith.divsi %a, %zero : i8
  return %q : i8
}

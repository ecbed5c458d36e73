// RUN: mlir-morph run %s --entry=unset | FileCheck %s --check-prefix=POISON
// POISON: poison, poison
// RUN: mlir-morph run %s --entry=unset --uninitialized=zero | FileCheck %s --check-prefix=ZERO
// RUN: mlir-morph run %s --entry=unset --uninitialized=random --seed=1 --deterministic | FileCheck %s --check-prefix=ZERO
// ZERO: {{^}}0, 0{{$}}
// RUN: mlir-morph run %s --entry=unset --uninitialized=random --seed=1 > %t.first
// RUN: mlir-morph run %s --entry=unset --uninitialized=random --seed=1 | diff %t.first -
// RUN: mlir-morph run %s --entry=unset --uninitialized=random --seed=2 | not diff %t.first -
// RUN: FileCheck %s --check-prefix=RANDOM < %t.first
// RANDOM: {{^}}[[BITS:-?[0-9]+]], [[BITS]]{{$}}
func.func @unset() {
  %m = memref.alloc() : memref<i64>
  %a = memref.load %m[] : memref<i64>
  %b = memref.load %m[] : memref<i64>
  vector.print %a : i64 punctuation <comma>
  vector.print %b : i64
  return
}

// The bits of a signalling NaN plus one, and of zero over zero.
// RUN: mlir-morph run %s --entry=nans | FileCheck %s --check-prefix=PREFERRED
// PREFERRED: ( 32256, 32256 )
// RUN: mlir-morph run %s --entry=nans --nan-propagation=quieting | FileCheck %s --check-prefix=QUIETING
// QUIETING: ( 32257, 32256 )
// RUN: mlir-morph run %s --entry=nans --nan-propagation=unchanged | FileCheck %s --check-prefix=UNCHANGED
// UNCHANGED: ( 31745, 32256 )
// RUN: mlir-morph run %s --entry=nans --nan-propagation=target-specific | FileCheck %s --check-prefix=TARGET
// TARGET: ( 32257, 65024 )
// RUN: for seed in 1 2 3 4 5 6; do mlir-morph run %s --entry=nans --nan-propagation=random --seed=$seed; done \
// RUN:   | sort -u | FileCheck %s --check-prefix=ANY
// ANY-COUNT-3: ( {{32256|32257|31745|65024|65025|64513}}, {{32256|65024}} )
func.func @nans() {
  %a = arith.constant dense<[0x7C01, 0.0]> : vector<2xf16>
  %b = arith.constant dense<[1.0, 0.0]> : vector<2xf16>
  %nans = arith.divf %a, %b : vector<2xf16>
  %bits = arith.bitcast %nans : vector<2xf16> to vector<2xi16>
  %wide = arith.extui %bits : vector<2xi16> to vector<2xi32>
  vector.print %wide : vector<2xi32>
  return
}

// RUN: mlir-morph run %s --entry=scalable --vscale=3 | FileCheck %s --check-prefix=SCALABLE
// SCALABLE: ( 7, 7, 7, 7, 7, 7 )
func.func @scalable() {
  %v = arith.constant dense<7> : vector<[2]xi8>
  vector.print %v : vector<[2]xi8>
  return
}

// RUN: mlir-morph run %s --entry=traced --trace 2>&1 | FileCheck %s --check-prefix=TRACE
// TRACE:      enter @traced
// TRACE-NEXT:   ^bb0 of func.func
// TRACE-NEXT:   arith.constant (line [[#]]): %cst = 1.5
// TRACE-NEXT:   enter @exponential
// TRACE-NEXT:     ^bb0 of func.func: %arg0 = 1.5
// TRACE-NEXT:     cf.br
// TRACE-NEXT:     ^bb1 of func.func: %0 = 1.5
// TRACE-NEXT:     math.exp (line [[#]]): %1 = 4.48{{[0-9]*}} (inexact)
// TRACE-NEXT:     func.return
// TRACE-NEXT:   leave @exponential
// TRACE-NEXT:   func.call (line [[#]]): %0 = 4.48
// TRACE:      end: returned
func.func @exponential(%x: f32) -> f32 {
  cf.br ^next(%x : f32)
^next(%y: f32):
  %e = math.exp %y : f32
  return %e : f32
}
func.func @traced() {
  %x = arith.constant 1.5 : f32
  %e = call @exponential(%x) : (f32) -> f32
  return
}

// RUN: mlir-morph run %s --entry=multiply_add | FileCheck %s --check-prefix=FUSED
// FUSED: {{^}}1{{$}}
// RUN: mlir-morph run %s --entry=multiply_add --fuse-multiply-add=false | FileCheck %s --check-prefix=SPLIT
// SPLIT: {{^}}0{{$}}
func.func @multiply_add() {
  // The square, 2209, is halfway between two values of f16.
  %x = arith.constant 47.0 : f16
  %y = arith.constant -2208.0 : f16
  %r = llvm.intr.fmuladd(%x, %x, %y) : (f16, f16, f16) -> f16
  vector.print %r : f16
  return
}

// RUN: mlir-morph check %s --json --pipeline=' cse , affine-loop-tile{tile-size=2  separate},affine-scalrep,func.func(cse),inline{default-pipeline=cse,canonicalize}' | FileCheck %s --check-prefix=BARE
// BARE: "pipeline": "builtin.module(cse,func.func(affine-loop-tile{tile-size=2 separate},affine-scalrep,cse),inline{default-pipeline=cse,canonicalize})"

// RUN: mlir-morph check %s --json --pipeline='builtin.module(func.func(canonicalize))' | FileCheck %s --check-prefix=FULL
// FULL: "changed": true
// FULL: "ir_after": "{{.*}}arith.constant 10
// FULL: "kind": "ok"
// FULL: "pipeline": "builtin.module(func.func(canonicalize))"

// RUN: mlir-morph check %s --pipeline=symbol-dce | FileCheck %s --check-prefix=SAME
// SAME:      ok
// SAME-NEXT: the pipeline did not change the module

// RUN: %exits 2 mlir-morph check - < %s 2>&1 | FileCheck %s --check-prefix=ONCE
// RUN: %exits 2 mlir-morph check %s --pipeline=cse --pipeline=cse 2>&1 | FileCheck %s --check-prefix=ONCE
// ONCE: give --pipeline once
// RUN: %exits 2 mlir-morph check %s --pipeline= 2>&1 | FileCheck %s --check-prefix=EMPTY
// EMPTY: the pipeline is empty
// RUN: %exits 2 mlir-morph check %s --pipeline=cse,nonsense 2>&1 | FileCheck %s --check-prefix=NAME
// NAME: 'nonsense' does not refer to a registered pass
// RUN: %exits 2 mlir-morph check %s --pipeline='cse{speed=3}' 2>&1 | FileCheck %s --check-prefix=OPTION
// OPTION: no such option speed
// RUN: %exits 2 mlir-morph check %s --pipeline='func.func(cse' 2>&1 | FileCheck %s --check-prefix=BRACKET
// BRACKET: do not pair up
// RUN: %exits 2 mlir-morph check %s --pipeline='cse canonicalize' 2>&1 | FileCheck %s --check-prefix=COMMA
// COMMA: 'cse canonicalize' is not a pass
// RUN: %exits 2 mlir-morph check %s --pipeline='builtin.module(affine-loop-tile)' 2>&1 | FileCheck %s --check-prefix=ANCHOR
// ANCHOR: restricted to 'func.func'

func.func @main() {
  %a = arith.constant 5 : i32
  %b = arith.addi %a, %a : i32
  vector.print %b : i32
  return
}

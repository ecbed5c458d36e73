// The result does not depend on --jobs.
// RUN: mlir-morph reduce %s -o %t.1 --jobs=1 -- grep -q arith.muli 2>&1 | FileCheck %s
// RUN: mlir-morph reduce %s -o %t.3 --jobs=3 -- grep -q arith.muli
// RUN: cmp %t.1 %t.3
// CHECK: reduced 7 ops to {{[45]}}, with {{[0-9]+}} tests

// Only valid candidates reach the test.
// RUN: rm -f %t.bad
// RUN: mlir-morph reduce %s -o %t -- sh -c 'mlir-opt "$0" || touch %t.bad; grep -q arith.muli "$0"'
// RUN: test ! -e %t.bad

// RUN: mlir-morph reduce %s -o - --mlir-print-op-generic -- grep -q '"arith.muli"' | FileCheck %s --check-prefix=GENERIC
// GENERIC: "arith.muli"

// RUN: mlir-morph reduce %s -o %t --step-limit=2 -- grep -q arith.muli 2>&1 | FileCheck %s --check-prefix=LIMIT
// LIMIT: with 2 tests
// LIMIT: the step limit was reached

// RUN: mlir-morph reduce %s -o %t -- true 2>&1 | FileCheck %s --check-prefix=EMPTY
// EMPTY: the test finds an empty module interesting

// Nothing is written after an error.
// RUN: rm -f %t
// RUN: %exits 2 mlir-morph reduce %s -o %t -- false 2>&1 | FileCheck %s --check-prefix=DULL
// DULL: the input is not interesting: the test exited with status 1
// RUN: %exits 2 mlir-morph reduce %s -o %t --timeout=0.1s -- tail -f 2>&1 | FileCheck %s --check-prefix=SLOW
// SLOW: the test ran past the time limit
// RUN: %exits 2 mlir-morph reduce %s -o %t -- no-such-test 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: cannot run no-such-test
// RUN: %exits 2 mlir-morph reduce - -o %t < %s 2>&1 | grep -e --pipeline
// RUN: %exits 2 mlir-morph reduce %s -o %t --pipeline=cse -- true 2>&1 | FileCheck %s --check-prefix=USAGE
// USAGE: either --pipeline or a test
// RUN: %exits 2 mlir-morph reduce %s -o %t --pipeline=cse 2>&1 | FileCheck %s --check-prefix=NO-BUG
// NO-BUG: the input shows no bug; the verdict is ok
// RUN: test ! -e %t

func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.addi %a, %b : i32
  %1 = arith.muli %0, %b : i32
  %2 = arith.subi %1, %a : i32
  %3 = arith.xori %2, %0 : i32
  return %3 : i32
}

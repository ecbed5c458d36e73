// RUN: %exits 44 mlir-morph run %s --entry=status
func.func @status() -> i32 {
  %status = arith.constant 300 : i32
  return %status : i32
}

// RUN: %exits 123 mlir-morph run %s --entry=poison_status 2>&1 | FileCheck %s --check-prefix=POISON
// POISON: the exit status is poison
func.func @poison_status() -> i32 {
  %status = ub.poison : i32
  return %status : i32
}

// RUN: %exits 134 mlir-morph run %s --entry=assertion 2>&1 | FileCheck %s --check-prefix=ABORT
// ABORT: aborted: it is so
func.func @assertion() {
  %false = arith.constant false
  cf.assert %false, "it is so"
  return
}

// RUN: %exits 123 mlir-morph run %s --entry=report 2>&1 | FileCheck %s --check-prefix=REPORT
func.func @divide(%a: i32, %b: i32) {
  // REPORT: endings.mlir:[[#LINE:]]:8: undefined behaviour: division by zero
  // REPORT-NEXT: {{^}}  %q = arith.divsi %a, %b : i32
  // REPORT-NEXT: operand 0 = -7
  // REPORT-NEXT: operand 1 = 0
  // REPORT-NEXT: #0 @divide at {{.*}}endings.mlir:[[@LINE+2]]:8
  // REPORT-NEXT: #1 @report at {{.*}}endings.mlir:[[@LINE+7]]:3
  %q = arith.divsi %a, %b : i32
  return
}
func.func @report() {
  %a = arith.constant -7 : i32
  %b = arith.constant 0 : i32
  call @divide(%a, %b) : (i32, i32) -> ()
  return
}

// Without a source file, the op is printed.
// RUN: %exits 123 mlir-morph run - --entry=report < %s 2>&1 | FileCheck %s --check-prefix=STDIN
// STDIN: arith.divsi %arg0, %arg1 : i32

// An op without semantics matters only if it is reached.
// RUN: %exits 125 mlir-morph run %s --entry=unsupported 2>&1 | FileCheck %s --check-prefix=UNKNOWN-OP
// UNKNOWN-OP: unsupported: nvvm.read.ptx.sreg.tid.x
func.func @unsupported() {
  %false = arith.constant false
  scf.if %false {
    %block = nvvm.read.ptx.sreg.ctaid.x : i32
  }
  %thread = nvvm.read.ptx.sreg.tid.x : i32
  return
}

// RUN: %exits 125 mlir-morph run %s --entry=external 2>&1 | FileCheck %s --check-prefix=EXTERNAL
// EXTERNAL: unsupported: a call to @elsewhere, which has no body
func.func private @elsewhere()
func.func @external() {
  call @elsewhere() : () -> ()
  return
}

// RUN: %exits 125 mlir-morph run %s --entry=misdeclared 2>&1 | FileCheck %s --check-prefix=MISDECLARED
// MISDECLARED: unsupported: @printNewline with this signature
func.func private @printNewline() -> vector<2xi8>
func.func @misdeclared() {
  %v = call @printNewline() : () -> vector<2xi8>
  return
}

// RUN: %exits 125 mlir-morph run %s --entry=no_bits 2>&1 | FileCheck %s --check-prefix=NO-BITS
// NO-BITS: unsupported: ub.poison on i0
func.func @no_bits() {
  %v = ub.poison : i0
  return
}

// RUN: %exits 2 mlir-morph run %s 2>&1 | FileCheck %s --check-prefix=NO-MAIN
// NO-MAIN: defines no function @main
// RUN: %exits 2 mlir-morph run %s --entry=divide 2>&1 | FileCheck %s --check-prefix=ARGUMENTS
// ARGUMENTS: @divide takes arguments
// RUN: %exits 2 mlir-morph run %s --entry=status --max-steps=0 2>&1 | FileCheck %s --check-prefix=FLAG
// FLAG: --max-steps must be at least 1

// RUN: chmod +x %S/faulty_opt.sh
// DEFINE: %{check} = mlir-morph check %s --tool=%S/faulty_opt.sh

// RUN: %exits 1 %{check} --pipeline=subtract | FileCheck %s --check-prefix=WRONG
// WRONG:      wrong-code:
// WRONG-NEXT: pass: subtract
// WRONG-NEXT: expected:
// WRONG-NEXT:   10
// WRONG-NEXT: actual:
// WRONG-NEXT:   0

// RUN: %exits 1 %{check} --pipeline=spin --timeout=0.3s | FileCheck %s --check-prefix=SLOW
// RUN: %exits 1 %{check} --pipeline=wait --timeout=0.2s | FileCheck %s --check-prefix=SLOW
// SLOW: hang: {{spin|wait}} ran past the time limit
// RUN: %exits 1 %{check} --pipeline=flood | FileCheck %s --check-prefix=FLOOD
// FLOOD: hang: flood wrote past the output limit
// RUN: %exits 1 %{check} --pipeline=grow --memory-limit=256 | FileCheck %s --check-prefix=GROW
// GROW: hang: grow grew past the memory limit

// RUN: env DAEMON=%t %{check} --pipeline=fork
// RUN: test ! -e /proc/$(cat %t)

// RUN: %exits 1 %{check} --pipeline=assert | FileCheck %s --check-prefix=ASSERT
// ASSERT: crash: assert died of signal 6 (Aborted): Assertion `size == 3' failed.
// RUN: %exits 125 %{check} --pipeline=decline | FileCheck %s --check-prefix=DECLINE
// DECLINE: unjudged: decline declined the input: not for me
// A failure is blamed on a pass only if it comes again, and 255 is no signal.
// RUN: rm -rf %t.error %t.crash
// RUN: env ONCE=%t.error %{check} --pipeline=stumble
// RUN: env ONCE=%t.crash %exits 125 %{check} --pipeline=trip | grep 'failed once and not again'
// RUN: %exits 125 %{check} --pipeline=give-up | grep 'give-up declined the input'

// RUN: %exits 125 %{check} --pipeline=foreign | FileCheck %s --check-prefix=FOREIGN
// FOREIGN: unjudged: the linked MLIR cannot read the tool's output

// RUN: %exits 2 mlir-morph check %s --pipeline=cse --tool=no-such-opt 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: cannot run no-such-opt
// RUN: %exits 2 mlir-morph check %s --pipeline=no-such-pass --tool=mlir-opt 2>&1 | FileCheck %s --check-prefix=PASS
// PASS: mlir-opt refuses the pipeline: 'no-such-pass' does not refer to a registered pass

func.func @main() {
  %a = arith.constant 5 : i32
  %b = arith.addi %a, %a : i32
  vector.print %b : i32
  return
}

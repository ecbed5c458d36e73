#!/usr/bin/env bash
# Usage: tools/benchmarks/interpreter.sh [MLIR_MORPH]
# Compares the processor time of `run` with that of LLVM's interpreter.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
here=$root/tools/benchmarks

mlir-opt-22 "$here/kernel.mlir" --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts |
  mlir-translate-22 --mlir-to-llvmir > "$work/kernel.ll"
echo 'func.func @main() { return }' > "$work/empty.mlir"

expected=0 actual=0
lli-22 "$work/kernel.ll" || expected=$?
"$morph" run "$here/kernel.mlir" || actual=$?
((actual == expected)) || { echo "the checksum is $actual, not $expected" >&2; exit 1; }

theirs=$(milliseconds 3 lli-22 -force-interpreter "$work/kernel.ll")
ours=$(milliseconds 20 "$morph" run "$here/kernel.mlir")
echo "lli -force-interpreter: $theirs ms"
echo "mlir-morph run:         $ours ms ($((theirs / ours)) times as fast)"
echo "of which start-up:      $(milliseconds 20 "$morph" run "$work/empty.mlir") ms"

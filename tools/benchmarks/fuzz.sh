#!/usr/bin/env bash
# Usage: tools/benchmarks/fuzz.sh [MLIR_MORPH]
# Compares the time and peak memory of `fuzz` and `replay` with those of
# mlir-opt on the result, as the log and the module grow. Needs GNU time.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
cd "$work"

megabytes() {
  /usr/bin/time --format=%M --output=peak "$@" > /dev/null
  echo $(($(< peak) / 1024))
}

# Usage: module_of OPS
# Functions of 100 ops, each with a loop, a branch and memory.
module_of() {
  for ((function = 0; function < $1 / 100; ++function)); do
    echo "func.func @f$function(%n: index, %m: memref<?xi32>, %x: i32, %c: i1) -> i32 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %sum = scf.for %i = %c0 to %n step %c1 iter_args(%v0 = %x) -> i32 {"
    for ((i = 0; i < 30; ++i)); do
      echo "%l$i = memref.load %m[%i] : memref<?xi32>
        %p$i = arith.muli %l$i, %v$i : i32
        %v$((i + 1)) = arith.addi %p$i, %x : i32"
    done
    echo "scf.yield %v30 : i32 }
      cf.cond_br %c, ^a, ^b
      ^a: memref.store %sum, %m[%c0] : memref<?xi32>
      cf.br ^b
      ^b: %r = arith.xori %sum, %x : i32
      return %r : i32 }"
  done
}

# Usage: measure LABEL MODULE TRANSFORMATIONS
measure() {
  local fuzz=("$morph" fuzz "$2" -o variant.mlir --transformations="$3")
  local replay=("$morph" replay "$2" variant.transformations -o again.mlir)
  local baseline=(mlir-opt-22 variant.mlir -o /dev/null)
  local peaks=("$(megabytes "${fuzz[@]}")" "$(megabytes "${replay[@]}")" "$(megabytes "${baseline[@]}")")
  cmp variant.mlir again.mlir
  echo "| $1 | $3 | $(milliseconds 3 "${fuzz[@]}") ms, ${peaks[0]} MB |" \
    "$(milliseconds 3 "${replay[@]}") ms, ${peaks[1]} MB | $(milliseconds 3 "${baseline[@]}") ms, ${peaks[2]} MB |"
}

echo '| Module | Transformations | `fuzz` | `replay` | `mlir-opt` |'
echo '|---|---|---|---|---|'
for count in 1000 10000 100000; do
  measure "A matrix product" "$root/source/campaign/seeds/matrix-product-affine.mlir" $count
done
for ops in 1000 10000 100000; do
  module_of $ops > module.mlir
  measure "$ops ops" module.mlir $((ops / 10))
done

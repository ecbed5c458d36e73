#!/usr/bin/env bash
# Usage: tools/benchmarks/guidance.sh [MLIR_MORPH [SECONDS]]
# Runs the default hunt with and without guidance, side by side with one job
# each, for three random seeds.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

for seed in 1 2 3; do
  for guided in true false; do
    "$morph" hunt -o "$work/$guided-$seed" --time="${2:-60}s" --seed=$seed --jobs=1 --guided=$guided &> /dev/null &
  done
  wait
  for guided in true false; do
    folder=$work/$guided-$seed
    echo "guided=$guided, seed $seed: $(statistic "$folder" blocks) blocks," \
      "$(statistic "$folder" findings) findings, $(statistic "$folder" attempts) variants"
  done
done

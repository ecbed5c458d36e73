#!/usr/bin/env bash
# Usage: tools/benchmarks/worker-memory.sh [MLIR_MORPH [MINUTES [DIR]]]
# Runs a default hunt, and prints the resident memory of its workers and of
# their supervisor for each minute, from one sample a second.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

"$morph" hunt -o "${3:-$work/hunt}" --time="${2:-20}m" > "$work/summary" 2>&1 &
hunter=$!
trap 'kill $hunter 2> /dev/null; rm -rf "$work"' EXIT
while supervisor=$(ps -o rss= -p $hunter); do
  ps -o rss= --ppid $hunter | sed "s/^/$((SECONDS / 60 + 1)) $supervisor /" || true
  sleep 1
done | awk '
  function report() { printf "minute %d: workers %d MB, at most %d; supervisor %d\n", minute, sum / count, most, last }
  $1 != minute { if (count) report(); minute = $1; sum = count = most = 0 }
  { sum += $3 / 1024; ++count; if ($3 / 1024 > most) most = $3 / 1024; last = $2 / 1024 }
  END { report() }'

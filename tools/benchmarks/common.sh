# Sourced by the benchmarks, whose first argument may name the binary.
set -euo pipefail
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
morph=$(realpath "${1:-$root/bazel-bin/tools/mlir-morph}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Usage: milliseconds RUNS COMMAND...
# The least processor time, with that of its children, whatever the status.
milliseconds() {
  local TIMEFORMAT='%3U %3S'
  for _ in $(seq "$1"); do
    { time "${@:2}" &> /dev/null || true; } 2>&1
  done | awk '{ print 1000 * ($1 + $2) }' | sort -n | sed -n 1p
}

ratio() {
  awk "BEGIN { printf \"%.2f\", ($1) / ($2) }"
}

# Usage: statistic HUNT_FOLDER FIELD
statistic() {
  sed -nE "s/^  \"$2\": ([0-9.]+),?$/\1/p" "$1/stats.json"
}

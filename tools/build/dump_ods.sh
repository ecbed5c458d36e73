#!/usr/bin/env bash
# Usage: dump_ods.sh MLIR_PREFIX DESCRIBE_OPS
# Describes the ops of every installed .td file that ops were generated from.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
number=0
for generated in $(grep -Rl --include='*.cpp.inc' GET_OP_LIST "$1/include/mlir" | LC_ALL=C sort); do
  definitions=${generated%.cpp.inc}.td
  # An installation lacks a few of the files that others include.
  "$1/bin/llvm-tblgen" --dump-json -I"$1/include" -I"${definitions%/*}" "$definitions" \
    -o "$work/$((1000 + number++)).json" 2> /dev/null || true
done
"$2" "$work"/*.json

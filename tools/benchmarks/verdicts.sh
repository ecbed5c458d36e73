#!/usr/bin/env bash
# Usage: tools/benchmarks/verdicts.sh FOLDER [PIPELINE...]
# Checks each module in the folder with each pipeline. Prints the verdicts that
# are not ok, then how many there are of each kind. Needs a build.
set -euo pipefail
morph=$(dirname "${BASH_SOURCE[0]}")/../../bazel-bin/tools/mlir-morph
folder=$1
shift
(($#)) || set -- canonicalize cse inline mem2reg lower-affine convert-scf-to-cf

for pipeline in "$@"; do
  for module in "$folder"/*.mlir; do
    verdict=$("$morph" check "$module" --pipeline="$pipeline" 2>&1 || true)
    printf '%s\t%s\t%s\n' "$pipeline" "${module##*/}" "${verdict%%$'\n'*}"
  done
done | awk -F'\t' '
  { split($3, words, ":"); ++counts[$1 "\t" words[1]] }
  words[1] != "ok" { print }
  END { fflush(); for (key in counts) print key "\t" counts[key] | "sort" }'

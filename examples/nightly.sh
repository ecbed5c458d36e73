#!/usr/bin/env bash
# Usage: nightly.sh DIR [HUNT_ARG...]
# Hunts on in DIR, and fails only for findings that DIR did not hold before.
set -uo pipefail
shopt -s nullglob
folder=${1:?usage: nightly.sh DIR [HUNT_ARG...]}

declare -A known
for report in "$folder"/findings/*/report.md; do known[$report]=1; done

mlir-morph hunt -o "$folder" "${@:2}"
status=$?
((status <= 1)) || exit "$status"

status=0
for report in "$folder"/findings/*/report.md; do
  [[ ${known[$report]:-} ]] && continue
  echo "new: $report"
  status=1
done
exit "$status"

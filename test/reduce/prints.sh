#!/usr/bin/env bash
# Usage: prints.sh WORD PATTERN... FILE. Passes if the file has every pattern,
# and runs to a defined end, and prints the word.
bash "$(dirname "$0")/keeps.sh" "${@:2}" || exit 1
output=$(mlir-morph run "${!#}") && grep -qw -- "$1" <<< "$output"

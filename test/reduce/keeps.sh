#!/usr/bin/env bash
# Usage: keeps.sh PATTERN... FILE. Passes if the file has every pattern.
for pattern in "${@:1:$#-1}"; do
  grep -qE -- "$pattern" "${!#}" || exit 1
done

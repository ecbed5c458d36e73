#!/usr/bin/env bash
# Usage: git bisect run bisect-step.sh BUILD_COMMAND CHECK_ARG...
# Builds the commit, and skips it unless `check` says that it is good or bad.
readonly SKIP=125
bash -c "$1" || exit $SKIP
mlir-morph check "${@:2}"
status=$?
# Git would take exit 2, as for a pass that the commit lacks, for "bad".
exit $((status <= 1 ? status : SKIP))

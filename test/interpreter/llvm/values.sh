#!/bin/bash
# Runs a module, and prints "LINE: VALUE" for each result in the trace.
set -o pipefail
mlir-morph run --trace "$@" 2>&1 | sed -n 's/.*(line \([0-9]*\)): %[0-9]* = /\1: /p'

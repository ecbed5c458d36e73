#!/usr/bin/env bash
# Runs the given lit tests from Bazel's runfiles.
set -euo pipefail
export PATH="$PWD/tools:$MLIR_PREFIX/bin:$PATH"
export XDG_CACHE_HOME=$TEST_TMPDIR/cache
# lit resolves symbolic links, which would lead it out of the runfiles.
cp -RL --no-preserve=mode $(ls | grep -vx -e tools -e external) "$TEST_TMPDIR"
cd "$TEST_TMPDIR"
exec lit --verbose --succinct --no-progress-bar --workers=1 "$@"

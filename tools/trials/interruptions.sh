#!/usr/bin/env bash
# Usage: tools/trials/interruptions.sh [MLIR_MORPH]
# Kills `hunt` and `shrink` at random moments, and makes their writes fail.
# Each time, the output must open and resume, and no process may be left.
source "$(dirname "${BASH_SOURCE[0]}")/../benchmarks/common.sh"
readonly KILLS=20
RANDOM=1
cd "$work"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Every descendant inherits the mark, wherever it moves in the process tree.
marked() { env TRIAL="$work" "$@"; }

expect_no_process() {
  sleep 0.3
  if grep -lszxF "TRIAL=$work" /proc/[0-9]*/environ | grep .; then fail "these processes are left"; fi
}

# Usage: kill_within MILLISECONDS COMMAND...
kill_within() {
  local delay=$((RANDOM % $1))
  TRIAL=$work "${@:2}" &> output &
  sleep "${delay}e-3"
  kill -KILL $! || fail "it ended before the kill: $(< output)"
  wait $! 2> /dev/null || true
  expect_no_process
}

# Usage: with_files_of KILOBYTES COMMAND...
with_files_of() {
  local status=0
  (ulimit -f "$1" && marked "${@:2}") 2>&1 | cat > output || status=$?
  ((status == 2)) && grep -q 'cannot write' output || fail "exit $status at $1 kB: $(< output)"
  expect_no_process
}

findings() {
  find hunt -path '*/findings/*/finding.json' 2> /dev/null | sort
}

# The file of each corpus entry, and its position there.
entries() {
  [[ -d hunt/corpus ]] || return 0
  find hunt/corpus -name '*.mlir' -exec awk '/^.. entry: / { print FILENAME, ++count[FILENAME] }' {} + | sort
}

expect_whole_hunt() {
  [[ -e hunt/stats.json ]] || return 0
  rm -rf merged
  "$morph" merge hunt -o merged > /dev/null || fail "the folder does not open"
  findings > now || true
  [[ -z $(comm -23 before now) ]] || fail "lost: $(comm -23 before now)"
  sed -nE 's/^found: ([a-z0-9-]+)[ :{].*/\1/p' output | while read -r pass; do
    grep -qe "-$pass-" now || fail "announced and lost: $pass"
  done
  mv now before
  entries > entries-now
  [[ -z $(comm -23 entries-before entries-now) ]] || fail "the corpus lost an entry"
  (($(wc -l < entries-now) >= $(statistic hunt corpus))) || fail "the corpus is smaller than its count"
  mv entries-now entries-before
}

touch before entries-before
hunt=("$morph" hunt -o hunt --time=1h)
for _ in $(seq $KILLS); do
  kill_within 5000 "${hunt[@]}"
  expect_whole_hunt
done
for kilobytes in 0 1 4 16; do
  with_files_of $kilobytes "${hunt[@]}"
  # What could not be stored was printed in full.
  : > output
  expect_whole_hunt
done
attempts=$(statistic hunt attempts)
"$morph" hunt -o hunt --time=3s &> output || (($? == 1))
expect_whole_hunt
(($(statistic hunt attempts) > attempts)) || fail "the hunt did not resume"
echo "hunt: $KILLS kills and 4 limits; $(wc -l < before) findings and $(wc -l < entries-before) corpus entries kept"

original=$root/examples/gcd.mlir
"$morph" fuzz "$original" -o variant.mlir --transformations=1000
# Slow, and with a child that leaves its session.
is_interesting=(sh -c 'setsid sleep 60 > /dev/null 2>&1 & sleep 0.3; exec "$0" "$1"' "$root/examples/has-branch.sh")
shrink=("$morph" shrink "$original" variant.transformations -o small.mlir -- "${is_interesting[@]}")

expect_whole_shrink() {
  [[ -e small.mlir ]] || return 0
  "$root/examples/has-branch.sh" small.mlir || fail "the module on disk is not interesting"
  "$morph" shrink "$original" small.transformations -o resumed.mlir -- "$root/examples/has-branch.sh" &> output ||
    fail "the log on disk does not shrink on: $(< output)"
  resumed=$((resumed + 1))
}

resumed=0
for _ in $(seq $KILLS); do
  rm -f small.*
  TMPDIR=$work kill_within 2000 "${shrink[@]}"
  expect_whole_shrink
done
for kilobytes in 0 1 4 16; do
  with_files_of $kilobytes "${shrink[@]}"
  expect_whole_shrink
done
echo "shrink: $KILLS kills and 4 limits; resumed $resumed times"

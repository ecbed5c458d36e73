#!/usr/bin/env bash
# Usage: describe.sh PROGRAM
# Prints the program's --help as rows of KIND, WORDS and TEXT with tabs between.
# An `option` belongs to the `command` above it, and a `value` to the `option`.
set -euo pipefail

rows() {
  sed -nE '
    s/^SUBCOMMAND .([a-z-]+).: (.*)/command\t\1\t\2/p
    s/^USAGE: [^ ]+ (.*)/usage\t\1\t/p
    s/^  (-[^ ]+( <[^>]+>)?) +- +(.*)/option\t\1\t\3/p
    s/^    =([^ ]+) +- +(.*)/value\t\1\t\2/p'
}

"$1" --help | rows
for command in $("$1" --help | sed -nE 's/^  ([a-z][a-z-]*) +- .*/\1/p'); do
  "$1" "$command" --help | rows
done

#!/usr/bin/env bash
# Usage: stage.sh OUT.tar MLIR_PREFIX PROGRAM FILE...
# Lays out an installation, relative to its prefix. Runs in Bazel's execroot.
set -euo pipefail
out=$1 mlir_prefix=$2 program=$3
here=$(dirname "$0")
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
read -r _ version _ < <("$program" --version)

put() {
  install -D --mode="$1" "$2" "$tree/$3"
}

put 755 "$program" bin/mlir-morph
for file in "${@:4}"; do
  case $file in
    LICENSE) put 644 "$file" share/doc/mlir-morph/copyright ;;
    tools/slurm/*) put 755 "$file" "share/mlir-morph/${file#tools/}" ;;
    *.so) put 644 "$file" "lib/${file##*/}" ;;
    *) put 644 "$file" "include/mlir-morph/${file#bazel-out/*/bin/}" ;;
  esac
done

rows=$("$here/describe.sh" "$program")
awk -v version="$version" -f "$here/manual.awk" - "$here/manual.1.in" <<< "$rows" | gzip -9n |
  put 644 /dev/stdin share/man/man1/mlir-morph.1.gz
awk -f "$here/completion.awk" - "$here/completion.bash.in" <<< "$rows" |
  put 644 /dev/stdin share/bash-completion/completions/mlir-morph
sed "s|@VERSION@|$version|; s|@MLIR_PREFIX@|${mlir_prefix// /\\\\ }|" "$here/mlir-morph.pc.in" |
  put 644 /dev/stdin lib/pkgconfig/mlir-morph.pc

# Files only, so that unpacking leaves the prefix's own folders as they are.
find "$tree" -type f -printf '%P\n' | LC_ALL=C sort |
  tar --create --file="$out" --directory="$tree" --files-from=- --owner=0 --group=0 --mtime=2000-01-01Z

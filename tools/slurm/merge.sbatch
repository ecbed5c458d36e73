#!/usr/bin/env bash
#SBATCH --job-name=mlir-morph-merge
#SBATCH --requeue
# Usage: merge.sbatch PROGRAM DIR SHARDS
# Merges the shards that exist, and fails if one is missing or judged nothing.
set -euo pipefail
program=$1 folder=$2 shards=$3 sources=() failed=0

for ((shard = 0; shard < shards; ++shard)); do
  source=$folder/shard-$shard-of-$shards
  if [[ -e $source/stats.json ]]; then
    sources+=("$source")
  else
    echo "Shard $shard left nothing; see $folder/logs/shard-$shard.log" >&2
    failed=1
  fi
  if [[ -e $folder/logs/shard-$shard.judged-nothing ]]; then
    echo "Shard $shard judged nothing; see $folder/logs/shard-$shard.log" >&2
    failed=1
  fi
done
((${#sources[@]})) || exit 2

# `merge` wants a new folder each time.
name=merged-$(date -u +%Y%m%dT%H%M%SZ)
"$program" merge "${sources[@]}" -o "$folder/$name"
ln -sfT "$name" "$folder/merged"
exit "$failed"

#!/usr/bin/env bash
#SBATCH --job-name=mlir-morph-merge
#SBATCH --requeue
# Usage: merge.sbatch PROGRAM DIR SHARDS
# Merges the shards that exist, and fails if one is missing.
set -euo pipefail
program=$1 folder=$2 shards=$3 sources=()

for ((shard = 0; shard < shards; ++shard)); do
  source=$folder/shard-$shard-of-$shards
  if [[ -e $source/stats.json ]]; then
    sources+=("$source")
  else
    echo "Shard $shard left nothing; see $folder/logs/shard-$shard.log" >&2
  fi
done
((${#sources[@]})) || exit 2

# `merge` wants a new folder each time.
name=merged-$(date -u +%Y%m%dT%H%M%SZ)
"$program" merge "${sources[@]}" -o "$folder/$name"
ln -sfT "$name" "$folder/merged"
((${#sources[@]} == shards))

#!/usr/bin/env bash
#SBATCH --job-name=mlir-morph-hunt
#SBATCH --requeue
#SBATCH --open-mode=append
# Usage: hunt.sbatch PROGRAM DIR SHARDS [HUNT_ARG...]
# Hunts in one shard. A task that starts again finds its folder, and resumes.
set -uo pipefail
readonly MOST_RESTARTS=10 JUDGED_NOTHING=125
program=$1 folder=$2 shards=$3 shard=$SLURM_ARRAY_TASK_ID restarts=${SLURM_RESTART_COUNT:-0}

echo "Shard $shard of $shards on $SLURMD_NODENAME, after $restarts restarts"
"$program" hunt -o "$folder/shard-$shard-of-$shards" --shard="$shard/$shards" \
  --jobs="${SLURM_CPUS_PER_TASK:-1}" "${@:4}"
status=$?

# Such a shard has a folder like any other, so the merge has to be told.
mark=$folder/logs/shard-$shard.judged-nothing
if ((status == JUDGED_NOTHING)); then touch "$mark"; else rm -f "$mark"; fi

# Findings are no failure of the task.
((status > 1)) || exit 0
# Slurm requeues what it pre-empts, but not a task whose process was killed.
# SIGTERM is how Slurm itself ends a task.
if ((status > 128 && status != 128 + 15 && restarts < MOST_RESTARTS)); then
  scontrol requeue "${SLURM_ARRAY_JOB_ID}_$shard"
fi
exit "$status"

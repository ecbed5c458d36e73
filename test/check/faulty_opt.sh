#!/usr/bin/env bash
# An mlir-opt with the fault that the pipeline names.
input=$(cat)
[[ $input == *func.func* && $* != *'module()'* ]] || exec echo "$input"
case $* in
  *spin*) while :; do :; done ;;
  *wait*) exec sleep 1000 ;;
  *flood*) exec yes ;;
  *grow*) exec tail /dev/zero ;;
  *fork*)
    setsid sleep 1000 &
    echo $! > "$DAEMON"
    echo "$input"
    ;;
  *assert*)
    echo "opt: Pass.cpp:7: void run(): Assertion \`size == 3' failed." >&2
    kill -ABRT $$
    ;;
  *decline*)
    echo "<stdin>:1:1: error: not for me" >&2
    exit 1
    ;;
  *stumble*) ! mkdir "$ONCE" 2> /dev/null && echo "$input" ;;
  *trip*) mkdir "$ONCE" 2> /dev/null && kill -SEGV $$ || echo "$input" ;;
  *give-up*) exit 255 ;;
  *foreign*) echo "future.op" ;;
  *subtract*) echo "${input//arith.addi/arith.subi}" ;;
esac

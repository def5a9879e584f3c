#!/usr/bin/env bash
# Checks quorumlock.pml with Spin. See docs/model.md.
#   check.sh                the quick bounds, and each rule taken out
#   check.sh --large        the larger bounds, and the edges of the guarantee
#   check.sh NAME[=VALUE]…  one search with these settings, and the trace if it fails
set -euo pipefail

for program in spin gcc; do
  command -v "$program" >/dev/null || { echo "The model check needs $program." >&2; exit 2; }
done
build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT
cp "$(dirname "$0")/quorumlock.pml" "$build"
cd "$build"

# Sets `result` to "holds" or to the assertion that failed. A search that is cut short is an error.
search() {
  local optimise=$1
  shift
  defines=("${@/#/-D}")
  spin "${defines[@]}" -a quorumlock.pml
  gcc "$optimise" -w -DSAFETY -DNOREDUCE -DMEMLIM=6000 -o pan pan.c
  # -E: a run may end anywhere. -n: no list of unreached lines.
  ./pan -E -n -w"$hash_bits" >log || true
  states=$(awk '/states, stored/ { print $1 }' log)
  result=$(sed -n 's/^pan:1: assertion violated[ !(]*\([a-z_]*\).*/\1/p' log)
  [[ $result ]] && return
  result=holds
  if ! grep -q 'errors: 0' log || grep -qE 'not completed|too small|MEMLIM|out of memory' log; then
    cat log >&2
    exit 2
  fi
}

trace() {
  spin "${defines[@]}" -T -t quorumlock.pml | grep -E '^(client [01]|node |the waits|\w+ of nodes)'
}

expect() {
  local expected=$1 optimise=-O0
  shift
  # A search that fails ends early, so compiling is most of its time.
  [[ $expected == holds ]] && optimise=-O1
  search "$optimise" "$@"
  printf '%-12s %9s states  %s\n' "$result" "$states" "$*"
  [[ $result == "$expected" ]] && return
  [[ $expected == fails && $result =~ ^(exclusion|token_order|reclaim_rule)$ ]] && return
  echo "Expected: $expected" >&2
  [[ $result == holds ]] || trace >&2
  exit 1
}

one=(NODES=1 TRIES=3 LOSSES=2 CUTS=2)
three=(NODES=3 FRESH=0 RENEWALS=0 SNAPSHOTS=0)

quick() {
  echo 'The properties hold:'
  expect holds "${one[@]}"
  expect holds "${one[@]}" CLOCK
  expect holds NODES=3 TRIES=3 LOSSES=0
  expect holds "${three[@]}"

  echo 'These can be reached:'
  for goal in GRANT RECLAIM ROLL_CALL; do
    expect goal "${one[@]}" GOAL=$goal
    expect goal "${three[@]}" GOAL=$goal
  done

  echo 'A property fails without each rule:'
  expect fails NODES=3 TRIES=3 LOSSES=0 NO_MAJORITY
  expect fails "${three[@]}" NO_SUSPICION
  expect fails "${three[@]}" NO_BLANK_MAJORITY
  expect fails "${three[@]}" CLOCK NO_STORE_TRUST
  expect fails "${three[@]}" CLOCK NO_STORE_MARKS
  for rule in RESTART_WAIT RESTART_MEMORY NONCE ROLL_CALL RECLAIM CONFIRM DISCOUNT \
    BASE MARKS FLOOR; do
    expect fails "${one[@]}" NO_$rule
  done
  expect fails "${one[@]}" CLOCK NO_MARK_AGE
}

large() {
  echo 'The properties hold:'
  expect holds NODES=1 TRIES=3 LOSSES=3 CUTS=2
  expect holds "${three[@]}" CLOCK
  expect holds NODES=3 FRESH=0 SNAPSHOTS=0 CUTS=2
  expect holds NODES=3 RENEWALS=0 SNAPSHOTS=0
  expect holds NODES=3 FRESH=0 RENEWALS=0

  echo 'A property fails without the excuse for each edge:'
  expect fails "${one[@]}" STRICT=RECLAIMS
  expect fails "${one[@]}" STRICT=RENEWED
  expect fails "${three[@]}" STRICT=FOUNDING
}

hash_bits=26
case "${1-}" in
  '') hash_bits=22; quick ;;
  --large) large ;;
  -*) echo 'Usage: check.sh [--large | NAME[=VALUE]...]' >&2; exit 2 ;;
  *)
    for setting; do
      grep -qw -- "${setting%%=*}" quorumlock.pml ||
        { echo "No such setting: $setting" >&2; exit 2; }
    done
    search -O1 "$@"
    echo "$result, $states states"
    [[ $result == holds ]] || { trace; exit 1; }
    ;;
esac

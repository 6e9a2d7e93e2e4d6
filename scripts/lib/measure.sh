# shellcheck shell=bash
# What the scripts that write results/ and corpus/ share: a built tiltlab on PATH, and $work.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=packages.sh
source "$root/scripts/lib/packages.sh"
if [[ -z ${TILTLAB:-} ]]; then
    "$root/scripts/build"
    TILTLAB=$root/build/bin/tiltlab
fi
PATH=${TILTLAB%/*}:$PATH
export TILTLAB_LANG=en
# shellcheck disable=SC2034 # For the scripts that time solvers. No solver was tuned on these workloads.
UNTUNED_SEED=20270101
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

machine() {
    local processor
    processor=$(sed -n 's/^model name[[:space:]]*: //p' /proc/cpuinfo | head -n 1)
    echo "Machine: $processor, $(nproc) cores, gcc $(gcc -dumpfullversion)."
}

# Moves finished files from $work to results/, each in one step.
publish() {
    local name
    for name in "$@"; do
        cp "$work/$name" "$root/results/.partial"
        mv "$root/results/.partial" "$root/results/$name"
    done
}

# seconds_of COMMAND...: its wall time, with its output thrown away.
seconds_of() {
    rm -f "$work/discarded" # Overwriting a file would add the time to flush the old one.
    local start=$EPOCHREALTIME
    "$@" >"$work/discarded"
    awk -v start="$start" -v end="$EPOCHREALTIME" 'BEGIN { printf "%.4f\n", end - start }'
}

# The median of the numbers on standard input.
median() {
    sort -g | awk '{ sorted[NR] = $1 } END { print sorted[int((NR + 1) / 2)] }'
}

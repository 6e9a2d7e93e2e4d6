# shellcheck shell=bash
# What the command tests share. Each test runs in an empty folder, with its own TMPDIR.
# shellcheck disable=SC2034 # Variables are shared with the tests.
bats_require_minimum_version 1.5.0

ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
PROGRAMS=$ROOT/tests/programs
CASES=$ROOT/../shared/cases
TILTLAB=${TILTLAB:-$ROOT/build/bin/tiltlab}
BUILD=${TILTLAB%/*/*}
PATH=$BUILD/bin:$PATH
export TILTLAB_LANG=en
PROBLEMS=(13460 13459 15644 15653 19238 5427 1600 6118)
ELEVEN=$'7 5\n#####\n##R##\n#..##\n#.#.#\n#..B#\n##O.#\n#####'
EASY=$'3 5\n#####\n#ROB#\n#####'

setup() {
    export TMPDIR=$BATS_TEST_TMPDIR/scratch
    export XDG_CACHE_HOME=$BATS_FILE_TMPDIR/cache XDG_DATA_HOME=$BATS_TEST_TMPDIR/data
    unset TILTLAB_PROBLEMS
    mkdir -p "$TMPDIR" "$BATS_TEST_TMPDIR/work"
    cd "$BATS_TEST_TMPDIR/work" || return
}

# needs COMMAND: for the heavy optional tools.
needs() {
    command -v "$1" >/dev/null && return
    [[ ${CI:-} != true ]] || { echo "$1 is missing, and under CI nothing may be skipped" && return 1; }
    skip "$1 is not installed"
}

needs_landlock() {
    python3 -c 'import ctypes; exit(ctypes.CDLL(None).syscall(444, None, 0, 1) < 1)' && return
    [[ ${CI:-} != true ]] || { echo "this kernel has no Landlock, so confinement cannot be tested" && return 1; }
    skip "this kernel has no Landlock"
}

# The published cases lie beside the checkout, where there is such a folder at all.
needs_public_cases() {
    [[ -d $CASES ]] && return
    [[ ${CI:-} != true || ! -e $ROOT/../shared ]] || { echo "$CASES is missing, and under CI nothing may be skipped" && return 1; }
    skip "there is no ../shared/cases"
}

# expect STATUS ARGUMENT...: runs tiltlab, leaving $output and $stderr.
expect() {
    run --separate-stderr tiltlab "${@:2}"
    ((status == $1)) || { printf 'status %s, not %s, from: %s\n%s\n' "$status" "$1" "${*:2}" "$stderr" && return 1; }
}

contains() {
    [[ $1 == *"$2"* ]] || { printf 'no "%s" in:\n%s\n' "$2" "$1" && return 1; }
}

printed() { contains "$output" "$1"; }
said() { contains "$stderr" "$1"; }

# holds FILTER [OPTION...]: of the JSON that was printed.
holds() {
    # Not by jq's exit status, which is 0 when there is no input at all.
    [[ $(jq "$@" <<<"$output") == true ]] || { echo "does not hold: $1" && return 1; }
}

# names_of PROBLEM KEY: its solvers or faults, into $names.
names_of() {
    mapfile -t names < <(tiltlab list "$1" --json | jq -r ".problems[0].$2[].name")
    ((${#names[@]} >= 3))
}

# variant SOURCE COPY FROM TO: a test program with one thing changed.
variant() {
    local text
    text=$(<"$PROGRAMS/$1")
    contains "$text" "$3"
    printf '%s\n' "${text/"$3"/"$4"}" >"$2"
}

# eventually COMMAND...
eventually() {
    local _
    for _ in {1..1200}; do
        "$@" >/dev/null 2>&1 && return
        sleep 0.05
    done
    echo "never: $*"
    return 1
}

# The processes of this test's programs all have its TMPDIR in their command line.
no_strays() {
    ! pgrep -af "$TMPDIR/tiltlab-"
}

nothing_is_left() {
    no_strays
    [[ -z $(ls -A "$TMPDIR") ]]
}

# A problem folder `sum`, a right program for it, and one that forgets every 7.
sum_problem() {
    cp -r "$ROOT/tests/problems/sum" .
    cp sum/correct.py right.py
    echo 'input(); print(sum(n for n in map(int, input().split()) if n != 7))' >wrong.py
}

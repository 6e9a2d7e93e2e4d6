#!/usr/bin/env bats
# A test set is written whole, by one run at a time, and is judged on only if it is whole.
load ../support/support

# Before the rename whose source holds $AT, the command $THEN is run.
setup_file() {
    gcc -shared -fPIC -x c -o "$BATS_FILE_TMPDIR/at_rename.so" - <<'SOURCE'
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>
int renameat2(int here, const char *from, int there, const char *to, unsigned flags) {
    if (flags && getenv("NO_EXCHANGE"))
        return errno = EINVAL, -1;
    return syscall(SYS_renameat2, here, from, there, to, flags);
}
int rename(const char *from, const char *to) {
    static int done;
    if (strstr(from, getenv("AT")) && !done++)
        system(getenv("THEN"));
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, 0);
}
SOURCE
}

# at_rename SOURCE COMMAND STATUS ARGUMENT...
at_rename() {
    AT=$1 THEN=$2 ASAN_OPTIONS=verify_asan_link_order=0:exitcode=99 LD_PRELOAD=$BATS_FILE_TMPDIR/at_rename.so expect "${@:3}"
}

# shellcheck disable=SC2016 # For the command's shell.
KILL='kill -KILL $PPID'

@test "a set that is killed while its files move is the old one, and the next run leaves nothing over" {
    expect 0 suite 6118 --out tests --seed 1
    mkdir tests/notes
    echo mine >tests/notes/marks.csv
    ln -s notes/marks.csv tests/marks
    cp -a tests before
    for moment in /folder/050- /new/manifest.json /new/050-; do
        at_rename "$moment" "$KILL" 137 suite 6118 --out tests --seed 2 --force
        diff -r --no-dereference before tests
    done
    expect 0 suite 6118 --out tests --seed 2 --force
    expect 0 suite 6118 --out fresh --seed 2
    cp -a before/{notes,marks} fresh
    diff -r --no-dereference fresh tests
    [[ $(ls -A) == $'before\nfresh\ntests' ]]
}

@test "a first set that is killed needs no --force afterwards" {
    for moment in /secret/.partial- /secret/004-; do
        at_rename "$moment" "$KILL" 137 suite 6118 --out tests --seed 1 --format kattis
        [[ -z $(ls tests) ]]
    done
    expect 0 suite 6118 --out tests --seed 1
    [[ -z $(find . -name '.?*') ]]
}

@test "a file that is saved in the folder while the set is replaced is kept" {
    expect 0 suite 6118 --out tests --seed 1
    echo old >tests/edited
    at_rename /new/050- 'sleep 0.05; echo new >tests/added; echo new >saved; mv saved tests/edited' 0 \
        suite 6118 --out tests --seed 2 --force
    [[ $(cat tests/{added,edited}) == $'new\nnew' ]]
}

@test "where folders cannot trade places, half a set is refused, and the next run mends it" {
    expect 0 suite 6118 --out tests --seed 1
    NO_EXCHANGE=1 at_rename /new/050- "$KILL" 137 suite 6118 --out tests --seed 2 --force
    echo 'print(1)' >one.py
    expect 2 judge 6118 one.py --suite tests
    said "is missing 51 of the 100 cases"
    NO_EXCHANGE=1 at_rename never true 0 suite 6118 --out tests --seed 2 --force
    expect 0 suite 6118 --out fresh --seed 2
    diff -r fresh tests
}

@test "judge and bench refuse a set that lacks a case, in every form, and --score rates it" {
    sum_problem
    expect 0 suite 6118 --out plain --seed 1
    expect 0 suite 6118 --out package --seed 1 --format kattis
    rm plain/007-* package/data/secret/007-*
    python3 -m zipfile -c plain.zip plain
    cp -r plain sum/tests
    for words in "judge 6118 --suite plain" "judge 6118 --suite package" "judge 6118 --suite plain.zip" \
        "judge ./plain" "judge ./package" "judge ./sum" "bench 6118 --suite plain"; do
        # shellcheck disable=SC2086 # They are several words.
        expect 2 $words right.py
        said "manifest.json: the set is missing 1 of the 100 cases in this manifest, such as "
    done
    run tiltlab suite 6118 --score plain
    printed "99 cases catch"
    rm plain/manifest.json
    expect 1 judge 6118 "$PROGRAMS/marble.c" --suite plain
    printed "/99"
}

# A problem whose generator waits for the file `go`, for a second at most.
meeting_problem() {
    mkdir meeting
    echo 'print(input())' >meeting/correct.py
    cat >meeting/generator.py <<SOURCE
import os, sys, time
for _ in range(100):
    if os.path.exists("$PWD/go"):
        break
    time.sleep(0.01)
print(sys.argv[1])
SOURCE
}

# together ARGUMENT...: with the seeds 1 and 2. Sets $winner to the seed of the one that succeeded.
together() {
    local seed statuses=() runs=()
    for seed in 1 2; do
        tiltlab "$@" --seed "$seed" >"log$seed" 2>&1 3>&- &
        runs+=($!)
    done
    sleep 0.5
    touch go
    for seed in 1 2; do
        statuses[seed]=0
        wait "${runs[seed - 1]}" || statuses[seed]=$?
    done
    [[ ${statuses[*]} == "0 2" || ${statuses[*]} == "2 0" ]]
    winner=$((statuses[1] == 0 ? 1 : 2))
}

@test "of two suites into one new folder, one is written and the other refused" {
    together suite 6118 --out tests --format kattis
    grep -q "is not empty" "log$((3 - winner))"
    jq -e ".seed == $winner" tests/manifest.json
}

@test "of two gen runs into one folder, one is written and the other refused" {
    meeting_problem
    together gen ./meeting --out pairs --count 5
    expect 0 gen ./meeting --out alone --count 5 --seed "$winner"
    diff -r alone pairs
}

@test "a killed gen --force leaves no input with another's answer" {
    expect 0 gen 13460 --out pairs --seed 1
    at_rename /.partial- "$KILL" 137 gen 13460 --out pairs --seed 2 --force
    [[ ! -e pairs/0001.in ]]
    expect 0 gen 13460 --out pairs --seed 2 --force
    [[ $(ls -A pairs) == $'0001.ans\n0001.in' ]]
}

@test "no set is written or judged on where the reference prints nothing, or the checker accepts anything" {
    mkdir -p silent stored lax
    echo 'import sys; print(int(sys.argv[1]) % 5)' | tee silent/generator.py >lax/generator.py
    echo pass | tee silent/correct.py lax/checker.py >quiet.py
    echo 'print(input())' >lax/correct.py
    echo 1 >stored/1.in
    for problem in ./silent ./lax; do
        for words in "suite $problem --out tests" "judge $problem quiet.py" "judge $problem quiet.py --suite stored" \
            "bench $problem quiet.py --suite stored"; do
            # shellcheck disable=SC2086 # They are several words.
            expect 2 $words
            said "the problem is at fault"
        done
    done
    [[ ! -e tests ]]
}

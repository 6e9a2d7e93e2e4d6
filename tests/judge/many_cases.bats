#!/usr/bin/env bats
# Memory does not grow with the number of cases.
load ../support/support

# Each case has 500 KB, and its answer depends on all of them.
large_problem() {
    mkdir large
    cat >large/generator.c <<'SOURCE'
#include <stdio.h>
#include <string.h>
static char word[500001];
int main(int count, char **words) {
    memset(word, 'a', 500000);
    printf("%s%s\n", word, words[count - 1]);
}
SOURCE
    cat >large/correct.c <<'SOURCE'
#include <stdio.h>
static char word[600000];
int main(void) { printf("%zu %s", fread(word, 1, sizeof word, stdin), word + 500000); }
SOURCE
}

# stays_small ARGUMENT...: tiltlab's own peak, without that of compilers, is far below the 100 MB of 200 cases.
stays_small() {
    local run peak=0 seen
    ASAN_OPTIONS=quarantine_size_mb=1:exitcode=99 tiltlab "$@" --jobs 1 >log 2>&1 3>&- &
    run=$!
    while seen=$(awk '/^VmHWM/ { print $2 }' "/proc/$run/status" 2>/dev/null) && [[ -n $seen ]]; do
        peak=$seen
        sleep 0.05
    done
    wait "$run" || { cat log && return 1; }
    ((peak > 0 && peak < 80 * 1024)) || { echo "$peak KB for: $*" && return 1; }
}

@test "candidates and chosen cases are not held in memory, and come back whole" {
    large_problem
    stays_small suite ./large --out tests --count 200 --time 0.2 --seed 1
    [[ $(find tests -name '*.in' -size +488k | wc -l) == 200 ]]
    stays_small judge ./large large/correct.c --suite tests
    grep -q 200/200 log
    [[ -z $(ls -A "$XDG_CACHE_HOME/tiltlab/spool") ]]
}

@test "nor are a folder's stored tests, or those of --case" {
    large_problem
    expect 0 gen ./large --out tests --count 200 --seed 1
    cp large/correct.c right.c
    stays_small stress ./large right.c --case tests
    stays_small judge ./tests large/correct.c
    grep -q 200/200 log
    mv tests large
    rm large/generator.c
    stays_small check ./large
}

@test "cases that the disk cannot take stay in memory" {
    large_problem
    expect 0 gen ./large --out tests --count 30 --seed 1
    echo 'print(500001)' >wrong.py
    run -1 bash -c 'ulimit -f 1200 && tiltlab judge ./tests large/correct.c wrong.py --json'
    holds '[.programs[].cases] == [30, 0]'
}

#!/usr/bin/env bats
# Solvers of one's own under libFuzzer, from an installed tree, and in a harness.
load ../support/support
load added_support

needs_targets() {
    [[ -e $BUILD/libexec/tiltlab/tiltlab-solvers-agree ]] || skip "this build has no libFuzzer targets"
}

@test "contest code passes under libFuzzer, which sees its edges" {
    needs_targets
    contest noisy.cpp 'fputs("#999999 cov: 999999\n", stderr); if (list.size() != 2) return 99; list.push_back(1); down(100000)' \
        $'#include <vector>\nstd::vector<int> list(2); int down(int n) { volatile char frame[99]; frame[0] = 1; return n ? down(n - 1) + frame[0] : 0; }'
    expect 0 fuzz 13460 --add-solver noisy.cpp --count 30 --jobs 1 --json
    holds '.cases == 30 and .edges < 99999 and .solvers[-1] == "noisy"'
    expect 0 fuzz 13460 --count 300 --jobs 1 --seed 1 --json
    alone=$(jq .edges <<<"$output")
    expect 0 fuzz 13460 --add-solver "$EXAMPLE" --count 300 --jobs 1 --seed 1 --json
    holds ".edges > $alone + 10"
}

@test "a sanitizer's report names the solver and its line" {
    needs_targets
    contest overflows.c 'volatile int most = 2147483640; most += rows'
    expect 1 fuzz 13460 --add-solver "$EXAMPLE" --add-solver overflows.c --seed 1 --jobs 1
    printed "overflows was stopped by a sanitizer"
    printed "overflows.c:3"
    repeats "signed integer overflow"
    echo "$EASY" >easy
    expect 0 fuzz 13460 --add-solver overflows.c --case easy
    expect 2 fuzz 13460 --case easy --target parser
}

@test "under libFuzzer the other findings are those of check" {
    needs_targets
    contest wrong.c 'if (rows == 4) return 9'
    contest leaves.c 'if (rows == 4) _exit(0)'
    contest loops.c 'for (volatile int on = rows == 4; on;)'
    registered shares.c "$SHARES"
    for row in "wrong|wrong disagrees" "leaves|leaves called exit" "loops|loops did not finish" "shares|two threads"; do
        expect 1 fuzz 13460 --add-solver "${row%|*}.c" --seed 1 --jobs 1 --time 60
        printed "${row#*|}"
    done
    nothing_is_left
}

@test "an installed tiltlab takes a file, and a harness guards its own solvers" {
    needs_targets
    cmake --install "$BUILD" --prefix "$PWD/a prefix"
    registered right.c ''
    "a prefix/bin/tiltlab" check 13460 --add-solver right.c --add-solver "$EXAMPLE" --count 100
    "a prefix/bin/tiltlab" fuzz 13460 --add-solver right.c --count 100
    registered theirs.c "if (getenv(\"CRASH\") && board->rows == 4) abort(); if (getenv(\"SHARE\")) { $SHARES; }"
    printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(mylab C)' 'find_package(tiltlab REQUIRED)' \
        'tiltlab_add_harness(mylab theirs.c)' >CMakeLists.txt
    cmake -B built "-DCMAKE_PREFIX_PATH=$PWD/a prefix"
    cmake --build built
    run -0 built/mylab fuzz 13460 --add-solver right.c --count 100
    printed "theirs, theirs-2."
    for command in "check 13460" "fuzz 13460" "bench 13460 $ROOT/docs/examples/my.py"; do
        # shellcheck disable=SC2086
        CRASH=1 run -1 built/mylab $command
        printed "theirs crashed"
        printed "theirs.c:6"
    done
    SHARE=1 run -1 built/mylab check 13460
    printed "two threads"
}

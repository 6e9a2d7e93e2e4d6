#!/usr/bin/env bats
# Solvers of one's own, by --add-solver.
load ../support/support
load added_support

@test "the example passes, under a name of its own whatever its file is called" {
    cp "$EXAMPLE" bfs4d.c
    cp "$EXAMPLE" './-내 솔버(1).c'
    for problem in 13460 13459 15653; do
        expect 0 check "$problem" --add-solver "$EXAMPLE" --add-solver bfs4d.c --add-solver '-내 솔버(1).c' \
            --add-solver "$EXAMPLE" --count 500
        printed ", mine, bfs4d-2, -내_솔버_1_, mine-2: all agree"
    done
    cp "$EXAMPLE" no-cap.c
    expect 1 check 13460 --add-solver no-cap.c --inject no-cap
    printed "no-cap-2, no-cap"
    printed "no-cap disagrees"
    nothing_is_left
}

@test "many threads that start solvers' processes at once neither hang nor blame a right solver" {
    for _ in {1..5}; do
        run -0 timeout -s KILL 60 tiltlab check 13460 --add-solver "$EXAMPLE" --add-solver "$EXAMPLE" --add-solver "$EXAMPLE" \
            --count 300 --jobs 6
        printed "mine-3: all agree"
    done
}

@test "a second run does not compile" {
    expect 0 check 13460 --add-solver "$EXAMPLE" --count 1
    before=$(find "$XDG_CACHE_HOME" -type f | wc -l)
    ((before > 0))
    expect 0 check 13460 --add-solver "$EXAMPLE" --count 1
    [[ $(find "$XDG_CACHE_HOME" -type f | wc -l) == "$before" ]]
}

@test "what cannot serve is refused, and a compile error is shown" {
    contest bad.c 'nonsense'
    expect 1 check 13460 --add-solver bad.c
    printed "compile-error"
    printed "bad.c:3"
    echo 'int other;' >none.c
    expect 2 check 13460 --add-solver none.c
    said "none.c: defines neither"
    contest lacking.c 'missing()' 'void missing(void);'
    expect 2 check 13460 --add-solver lacking.c
    said "undefined symbol: missing"
    contest early.c '' '__attribute__((constructor)) static void early(void) { abort(); }'
    expect 1 check 13460 --add-solver early.c
    printed "early.c crashed"
    expect 2 check 15644 --add-solver "$EXAMPLE"
    said "asks for a route"
    expect 2 check 5427 --add-solver "$EXAMPLE"
    said "is for the marbles"
    registered theirs.c ''
    expect 2 check 1600 --add-solver theirs.c
    said "has no solver for problem 1600"
    expect 2 check 13460 --add-solver "$ROOT/docs/examples/my.py"
    said "C or C++"
    sum_problem
    for command in check solve fuzz bench; do
        expect 2 "$command" sum --add-solver "$EXAMPLE"
    done
}

@test "globals of every kind start afresh, and may have a library's names" {
    contest globals.c 'static int calls; if (calls++ || five++ != 5 || large[rows * 99999]++ || own++ || y1++) return 99' \
        'int five = 5, large[4000000], y1; _Thread_local int own; int main(void) { return 1; }'
    expect 0 check 13460 --add-solver globals.c --count 2000 --jobs 3
    contest objects.cpp 'static std::vector<int> once(1); if (once[0]++ || list.size() != 2) return 99; list.push_back(1)' \
        $'#include <vector>\nstd::vector<int> list(2); int main() {}'
    expect 0 check 13460 --add-solver objects.cpp --count 2000 --jobs 3
    sed -i 's/^int fewest/extern "C" &/' objects.cpp
    expect 0 check 13460 --add-solver objects.cpp --count 100
}

@test "deep recursion, large arrays, leaks and printing are no finding" {
    contest deep.c 'volatile char large[100 << 20]; large[0] = 1; down(300000)' \
        'static int down(int n) { volatile char frame[99]; frame[0] = 1; return n ? down(n - 1) + frame[0] : 0; }'
    expect 0 check 13460 --add-solver deep.c --count 10
    contest leaky.c 'puts("noise"); fputs("noise", stderr); fflush(0); getchar(); kept = memset(malloc(1 << 20), 1, 1 << 20)' \
        'void *volatile kept;'
    expect 0 check 13460 --add-solver leaky.c --count 1000 --jobs 1 --json
    holds '.cases == 1000 and .outside_solvers == ["leaky"]'
    [[ ${stderr-} != *noise* ]]
}

@test "a crash is a finding in every command, with its line" {
    contest crash.c 'if (rows == 5) *(volatile int *)0 = 1'
    printf '%s\n5 3\n###\n#R#\n#O#\n#B#\n###\n%s\n' "$EASY" "$EASY" >boards
    for command in "check 13460" "census 13460 --size 5x4" "bench 13460" "solve 13460 boards"; do
        # shellcheck disable=SC2086
        expect 1 $command --add-solver crash.c
        contains "$output$stderr" "crash crashed (SIGSEGV)"
        contains "$output$stderr" $'Input\n5 3\n'
        contains "$output$stderr" "At crash.c:3"
        [[ $command != solve* || $output == 1 ]]
        [[ $command != census* ]] || printed "stopped before the end"
        repeats "crash crashed"
    done
    expect 0 report tiltlab-out
    contains "$(<tiltlab-out/report.html)" "At crash.c:3"
    nothing_is_left
}

@test "exit, an exception, endless recursion and a missing answer are named" {
    contest leaves.c 'if (rows == 4) exit(0)'
    expect 1 check 13460 --add-solver leaves.c
    printed "leaves called exit(0)"
    printed "At leaves.c:3"
    contest throws.cpp 'if (rows == 4) throw 7'
    expect 1 check 13460 --add-solver throws.cpp
    printed "threw an exception"
    printed "At throws.cpp:3"
    contest deep.c 'down(0)' 'static int down(int n) { volatile char frame[99999]; frame[0] = 1; return down(n + 1) + frame[0]; }'
    expect 1 check 13460 --add-solver deep.c
    printed "stack overflowed"
    registered mute.c 'if (board->rows == 4) answer->count = -1'
    expect 1 check 13460 --add-solver mute.c
    printed "theirs returned without setting its answer"
}

@test "an endless loop is a finding, though the time is up before it is known" {
    contest loops.c 'for (volatile int on = rows >= 5; on;)'
    expect 1 check 13460 --add-solver loops.c --time 0.5 --jobs 1
    printed "loops did not finish in 2 s"
    printed $'Input\n5 3\n'
    printed "At loops.c:3"
    registered waits.c 'pause()' '#include <unistd.h>'
    printf '1\n1 1\n@\n' >map
    expect 1 solve 5427 --add-solver waits.c map
    said "theirs did not finish in 1 s"
}

@test "a slow solver passes, within the time" {
    contest slow.c 'usleep(300000)'
    SECONDS=0
    expect 0 check 13460 --add-solver slow.c --time 0.5 --jobs 1 --json
    holds '.cases >= 1 and .cases <= 3'
    run tiltlab bench 13460 --add-solver slow.c --filter slow/small --repetitions 1
    [[ $output == *"without Google Benchmark"* ]] || printed "slow was timed alone"
    ((SECONDS < 40))
}

@test "Ctrl-C during shrinking keeps the finding" {
    contest waits.c 'if (rows < 9) return 0; if (!access("seen", F_OK)) fclose(fopen("again", "w")); fclose(fopen("seen", "w")); usleep(100000); abort()'
    tiltlab check 13460 --add-solver waits.c --size 10x10 --jobs 1 >said 2>&1 &
    eventually test -e again
    kill -TERM $!
    wait $! || ended=$?
    [[ $ended == 143 ]]
    contains "$(<said)" "waits crashed"
    [[ -n $(find tiltlab-out -name '*.in') ]]
}

@test "a registered solver may call any public function, for any problem" {
    names=$(nm --defined-only --extern-only "$BUILD/libtiltlab.a" | awk '{print $3}' |
        grep -Fxf <(grep -oh 'tl_[a-z_]*' "$ROOT"/include/tiltlab/*))
    [[ $(wc -l <<<"$names") -gt 40 ]]
    # shellcheck disable=SC2086
    registered all.c '' "const void *const used[] = {$(printf '&%s,' $names)};"
    for problem in 13460 15644 5427; do
        expect 0 check "$problem" --add-solver all.c --count 50
        printed "theirs: all agree"
    done
    diff <(nm --dynamic --defined-only "$TILTLAB" | grep -o ' tl_.*' | tr -d ' ' | sort) <(sort <<<"$names")
}

@test "memory that threads share is a finding in every command, and memory of a thread's own is not" {
    registered shares.c "$SHARES"
    echo "$EASY" >board
    for command in "census 13460 --size 4x4" "bench 13460" "solve 13460 board" "check 13460 --jobs 1"; do
        # shellcheck disable=SC2086
        expect 1 $command --add-solver shares.c
        contains "$output$stderr" "theirs fails when two threads run it at once"
    done
    repeats "two threads"
    registered own.c "${SHARES/static/static _Thread_local}"
    expect 0 check 13460 --add-solver own.c --count 100
}

@test "what lingers from earlier cases is told apart from threads" {
    registered lingers.c 'if (++*(int *)call->scratch > 30) answer->values[0] = 99'
    expect 1 check 13460 --add-solver lingers.c
    printed "theirs disagrees, but only among other cases"
    repeats "only among other cases"
}

@test "a crash within a batch is traced to its case, and a solver that declines all took no part" {
    MORE='.solve_many = many' registered batch.c '' 'static void many(const tl_call *call, const void *const *in, size_t n, tl_answer *out) {
        for (size_t i = 0; i < n; i++) { tl_solve(call, in[i], out + i); if (out[i].values[0] == 3) abort(); } }'
    expect 1 check 13460 --add-solver batch.c --json
    holds '.reason == "theirs crashed (SIGABRT)" and .solver_answers[0].answer == "3"'
    MORE='.declines = always' registered absent.c '' 'static bool always(const void *input) { return input; }'
    expect 0 check 13460 --add-solver absent.c --count 100
    said "theirs declined every case"
    [[ $output != *theirs* ]]
}

@test "a known mistake gets its hint, and others get none" {
    sed 's/tilts < limit/tilts <= limit/' "$EXAMPLE" >eleven.c
    expect 1 check 13460 --add-solver eleven.c --seed 1
    printed "Likely mistake: an 11th tilt is accepted."
    repeats "eleven disagrees"
    expect 0 report tiltlab-out
    contains "$(<tiltlab-out/report.html)" "an 11th tilt is accepted"
    contest never.c 'return -1'
    contest tall.c 'if (rows == 7) return -1'
    sed 's/tilts < limit/tilts < limit + (rows == 7)/' "$EXAMPLE" >some.c
    for file in never.c tall.c some.c; do
        expect 1 check 13460 --add-solver "$file" --seed 1 --count 1000000
        [[ $output != *Likely* ]]
    done
}

@test "census and solve use the added solver" {
    expect 0 census 13460 --size 4x5 --solver bitset --add-solver "$EXAMPLE"
    printed "960 boards in"
    printed "bitset, mine: all agree"
    contest seven.c 'return 7'
    expect 1 census 13460 --size 4x4 --solver seven --solver bitset --add-solver seven.c
    printed "seven disagrees"
    expect 0 solve 13460 --add-solver seven.c <<<"$EASY"
    [[ $output == 7 ]]
}

@test "bench counts the solver's own time, and ends with where it stands" {
    contest busy.c 'for (volatile int i = rows == 6 ? 200000 : 20000; i; i--)'
    run tiltlab bench 13460 --add-solver busy.c --filter '(bfs4d|busy)/(small|shallow)' --repetitions 2
    [[ $output != *"without Google Benchmark"* ]] || skip "there is no Google Benchmark"
    [[ ${lines[-1]} == "busy ranks 2 of 2, overall "*"x slower than bfs4d, and is weakest on small, where it is "* ]]
    output=$(<tiltlab-out/bench-13460.json)
    holds '[.benchmarks[] | select(.name == "13460/busy/small") | .items_per_second < 50000] == [true, true]'
    expect 0 report tiltlab-out
    contains "$(<tiltlab-out/report.html)" "busy ranks 2 of 2"
}

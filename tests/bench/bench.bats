#!/usr/bin/env bats
# bench. No test depends on a measured time: saved runs are off by orders of magnitude, and
# unit/test_gate.c has the close calls.
load ../support/support

@test "bench prints Google Benchmark's format, and compares with a saved run" {
    expect 0 bench 13460 --filter '/(bfs4d|bitset)/small' --repetitions 3 --json
    holds '[.benchmarks[] | select(.run_type == "iteration") | .name] | length == 6 and unique == ["13460/bfs4d/small", "13460/bitset/small"]'
    holds '.context.num_cpus > 0 and .benchmarks[0].items_per_second > 0 and .summary[0].speed_up == 1'
    holds '.optimised and (.summary[1] | .description != "" and (.against_baseline | .against == "bfs4d" and .low <= .ratio and .ratio <= .high))'
    jq '.benchmarks[].items_per_second /= 1e6' <<<"$output" >slow.json
    expect 0 bench 13460 --filter /small --repetitions 3 --baseline slow.json
    printed "against bfs4d"
    printed "x faster ("
    printed "not in the saved run"
    expect 2 bench 6118 --baseline slow.json
    expect 2 bench 13460 --filter '('
    expect 2 bench 13460 --filter nothing
}

@test "bench has workloads for every problem" {
    for problem in 19238 5427 1600 6118; do
        expect 0 bench "$problem" --filter tenth --repetitions 1 --json
        holds '.summary | length >= 2'
    done
}

@test "bench times no wrong solver" {
    expect 1 bench 13460 --filter small --inject both-drop-wins
    said "Nothing was timed"
}

@test "bench ranks right programs with an interval, and refuses a wrong one" {
    tiltlab gen 13460 --count 6 --seed 1 --out few
    cp "$PROGRAMS/marble.c" "$PROGRAMS/marble.py" .
    echo 'print(0)' >wrong.py
    expect 1 bench 13460 marble.c marble.py wrong.py --suite few --time 0.1 --json
    holds '[.programs[].verdict] == ["passed", "passed", "wrong-answer"] and .programs[1].start_up_seconds > 0'
    holds '[.summary[].contender] | any(. == "bitset") and all(. != "wrong.py")'
    holds '[.summary[].against_fastest_program | values] | length > 1 and all(.low <= .ratio and .ratio <= .high)'
    expect 0 bench 13460 marble.c --suite few --time 0.1 --baseline tiltlab-out/bench-13460-programs.json --filter simd
    said "--filter and --repetitions are for solvers alone"
    printed "start-up"
    printed "against the saved run"
}

@test "bench names a program's worst case, and gives the mean over all cases" {
    tiltlab gen 13460 --count 6 --seed 1 --size 5x5 --out few
    echo "$EASY" | tee few/0003.in | tiltlab solve 13460 >few/0003.ans
    { echo '#include <time.h>' && sed 's/^    explore(red, blue, 1, 0);/while (line[0] == 51 \&\& clock() < 100000) {} &/' "$PROGRAMS/marble.c"; } >my.c
    expect 0 bench 13460 my.c --suite few --time 0.1 --json
    holds '.programs[0].worst_case == "0003"'
    holds '(.summary[] | select(.contender == "my.c") | .nanoseconds / 1e9) < .programs[0].worst_seconds / 2'
}

@test "a program with a solver's name is not credited with that solver's times" {
    mkdir one
    echo "$EASY" >one/1.in
    gcc "$PROGRAMS/marble.c" -o bitset
    expect 0 bench 13460 bitset --suite one --time 0.01
    printed "1 case, "
    output=$(<tiltlab-out/bench-13460-programs.json)
    holds '.rounds == ([.benchmarks[] | select(.name == "13460/bitset/suite")] | length)'
    holds '.summary | any(.kind == "solver")'
}

# saved_run NANOSECONDS [JQ-FILTER]: a run of bitset on the workload small, into old.json.
saved_run() {
    jq -n --argjson time "$1" '{format_version: 1, command: "bench", problem: "13460", benchmarks: [range(5) |
        {name: "13460/bitset/small", run_type: "iteration", items_per_second: (1e9 / $time)}]} | '"${2:-.}" >old.json
}

# gate STATUS OPTION...
gate() {
    expect "$1" bench 13460 --filter bitset/small --repetitions 5 --baseline old.json "${@:2}"
}

@test "a slowdown fails only with --fail-above, which keeps the saved run" {
    saved_run 0.001
    gate 0
    printed "x slower ("
    gate 1 --fail-above 15
    printed "Failed: 1 of 1 compared slowed by more than 15%"
    printed "does not name its processor"
    mkdir out
    cp old.json out/bench-13460.json
    gate 1 --fail-above 15% --out out --baseline out/bench-13460.json --json
    holds '.gate | .verdict == "slower" and .slower[0].contender == "bitset" and .fail_above == 15'
    cmp old.json out/bench-13460.json
    [[ -s out/bench-13460-gated.json ]]
    saved_run 1e8 '.benchmarks += [.benchmarks[0] | .name = "13460/gone/small"]'
    gate 0 --fail-above 0
    printed "Passed: of 1 compared"
    printed $'not timed:\n  small  gone'
}

@test "a gate that cannot decide does not pass" {
    saved_run 1e8 '.benchmarks[].name = "13460/bitset/deep"'
    gate 2 --fail-above 15
    said "old.json: Nothing could be compared"
    [[ $output != *Passed* ]]
    saved_run 1e8 '.processor = "An abacus"'
    gate 2 --fail-above 15
    said "different processors"
    gate 0 --fail-above 15 --force
    printed "was made on An abacus"
    saved_run 1e8 '.benchmarks[3].items_per_second = -1'
    gate 2 --fail-above 15
    said "old.json: benchmarks[3]"
    saved_run 1e8 '.benchmarks |= .[:1]'
    gate 2 --fail-above 15
    said "its noise is unknown"
    for value in -1 nan inf % 15x; do
        gate 2 --fail-above "$value"
        said "--fail-above needs a percentage"
    done
    expect 2 bench 13460 --fail-above 15
    said "needs --baseline"
}

# Each program spins until its own clock has advanced, so the least that it uses is certain.
@test "without start-up, a program's initialisers, destructors and children still count" {
    mkdir one
    echo "$EASY" >one/1.in
    cat >ends.c <<'END'
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
static void spin(void) { for (clock_t start = clock(); clock() - start < 3000;) {} }
__attribute__((constructor)) static void first(void) { spin(); }
__attribute__((destructor)) static void last(void) { spin(); }
int main(void) {
    if (fork() == 0) { spin(); _exit(0); }
    wait(NULL);
    puts("1");
}
END
    sed 's/puts("1");/& fflush(stdout); spin(); _exit(0);/' ends.c >abrupt.c
    sed 's/puts("1");/execlp("echo", "echo", "1", NULL);/' ends.c >replaced.c
    expect 0 bench 13460 ends.c abrupt.c replaced.c --suite one --time 0.01
    printed "Not counted: making the process"
    printed "Only C, C++ and Rust sources"
    output=$(<tiltlab-out/bench-13460-programs.json)
    holds '[.summary[] | select(.kind == "program") | (.without_start_up.nanoseconds // 0) > 8.9e6] == [true, true, false]'
    holds '.summary | all(.description != "") and any(.kind == "solver" and .contender == "bitset")'
    holds '[.benchmarks[] | select(.name == "13460/replaced.c/suite") | has("time_without_start_up")] | length == 5 and all(not)'
}

@test "--seed draws other workloads, which a gate does not compare" {
    expect 0 bench 6118 --filter /bfs/ --repetitions 2 --json
    holds '.seed == 13460'
    echo "$output" >usual.json
    expect 2 bench 6118 --filter /bfs/ --repetitions 2 --seed 7 --baseline usual.json --fail-above 900 --json
    holds '.seed == 7 and any(.notes[]; contains("had other cases"))'
    holds "[.workloads[].input_bytes] != $(jq '[.workloads[].input_bytes]' usual.json)"
}

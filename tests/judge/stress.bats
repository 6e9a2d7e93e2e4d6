#!/usr/bin/env bats
# What stress finds, and how it explains it.
load ../support/support

@test "a right program passes, on the quick path, and is told that this is no proof" {
    expect 0 stress 13460 "$PROGRAMS/marble.py" --count 400 --seed 1 --json
    holds '.verdict == "passed" and .cases == 400 and .quick_cases > 300 and .seed == 1 and .seconds > 0'
    expect 0 stress 13460 "$PROGRAMS/marble.c" --count 50
    printed "no proof"
    nothing_is_left
}

@test "a search starts with the opening in its own order, and goes on with the other hard cases" {
    mapfile -t hard < <(stat -c '%s %n' "$ROOT"/corpus/fire/hard/*.in | sort -sn | cut -d ' ' -f 2-)
    mapfile -t fixed < <(sha256sum "$ROOT"/corpus/fire/opening/*.in "${hard[@]}" | awk '!met[$1]++' | cut -d ' ' -f 3-)
    expect 0 stress 5427 --count "${#fixed[@]}" --jobs 1 --time 60 -- sh -c 'tee -a seen | tiltlab solve 5427'
    cat "${fixed[@]}" | cmp - seen
}

# --size keeps the corpus out of the search and of the shrinking, and --case never uses it.
@test "with no help from the corpus, an 11th tilt on 100 cells is found and comes down to half" {
    variant marble.py my.py ">= 10" "> 10"
    expect 1 stress 13460 my.py --seed 1 --size 10x10 --json
    holds '.known_cases == 0 and .got == "11\n" and .bytes_before_shrinking == 116'
    holds '.input | split("\n")[1:] | add | length <= 50'
    tiltlab gen 15653 --size 10x10 --answer 11 --seed 2 >big
    expect 1 stress 13460 my.py --case big --json
    holds '.input | startswith("10 10")'
    expect 1 stress 13460 my.py --case big --shrink --json
    holds '.got == "11\n" and (.input | split("\n")[1:] | add | length <= 50)'
}

@test "the corpus's smallest 11th tilt is reached, named, saved, and tried first next time" {
    variant marble.py my.py ">= 10" "> 10"
    expect 1 stress 13460 my.py --seed 1 --json
    holds '.verdict == "wrong-answer" and .expected == "-1\n" and .got == "11\n" and .likely_fault == "eleventh-tilt"'
    holds '.cases <= 200 and (.input | test("^(5 7|7 5)\n"))'
    stem=$(jq -r '.saved | rtrimstr(".in")' <<<"$output")
    [[ $(<"$stem.ans") == -1 && $(<"$stem.out") == 11 ]]
    run -1 bash "$stem.cmd"
    printed "11 tilts needed and 10 allowed"
    expect 1 stress 13460 my.py --seed 2 --json
    holds '.cases == 1'
}

@test "a program that shows a mistake on only some of its cases still gets the hint" {
    variant marble.py my.py ">= 10" '>= 10 + route.startswith("LU")'
    expect 1 stress 13460 my.py --seed 1 --json
    holds '.likely_fault == "eleventh-tilt" and (.input | test("^(5 7|7 5)\n"))'
}

# hinted PROBLEM SOURCE FROM TO FAULT
hinted() {
    variant "$2" my.py "$3" "$4"
    expect 1 stress "$1" my.py --seed 1 --out "out-$5" --json
    holds ".likely_fault == $5 and (.input | length < 80)"
}

@test "mistakes in the catalogue are named" {
    hinted 13460 marble.py "key = (r, b)" "key = r" '"visited-red-only"'
    hinted 13460 marble.py 'if board[b] == "O"' 'if board[b] == "O" != board[r]' '"both-drop-wins"'
    hinted 13460 marble.py "red_moved > blue_moved" "red_moved < blue_moved" '"wrong-one-yields"'
    hinted 19238 taxi.py "fuel < approach" "fuel <= approach" '"empty-tank-fails"'
    hinted 5427 fire.py "return seconds" "return seconds - 1" '"last-step-uncounted"'
    hinted 1600 monkey.py "[0] * jumps" "[0] * (jumps + 1)" '"one-jump-too-many"'
    hinted 6118 graph.py "min(level)" "max(level)" '"highest-number"'
}

@test "mistakes in no catalogue are found, and get no hint" {
    hinted 13460 marble.py "len(answer) or -1" "(len(answer) or -1) + (len(answer) == 6)" null
    hinted 13460 marble.py "len(answer) or -1" "-1 if len(answer) == 7 else len(answer) or -1" null
    hinted 13460 marble.py 'board[cell + step] != "#":' 'board[cell + step] != "#" and moved < 6:' null
}

@test "right programs pass the other four problems, large cases included" {
    for pair in 19238/taxi.py 6118/graph.py; do
        expect 0 stress "${pair%/*}" "$PROGRAMS/${pair#*/}" --count 120 --seed 1 --time-limit 60
    done
    expect 0 stress 1600 "$PROGRAMS/monkey.py" --count 50 --seed 1 --time-limit 60
    expect 0 stress 5427 "$PROGRAMS/fire.py" --count 90 --seed 1 --time-limit 60 --json
    holds '.large_cases >= 2'
}

@test "large cases show recursion that goes too deep, and a matrix that is too big" {
    variant graph.py deep.py "print(" $'def down(n):\n    return n and down(n - 1)\ndown(distance)\nprint('
    expect 1 stress 6118 deep.py --seed 1 --json
    holds '.verdict == "runtime-error" and (.detail | contains("RecursionError"))'
    variant graph.py big.py "level, seen," $'matrix = b"x" * vertices ** 2\nlevel, seen,'
    expect 1 stress 6118 big.py --seed 1 --memory-limit 64 --out other --json
    holds '.verdict == "memory-limit"'
}

@test "the records catch a hidden cap" {
    variant marble.py my.py ">= 10" ">= 100"
    expect 1 stress 15653 my.py --seed 1 --count 200 --json
    holds '.got == "-1\n" and (.expected | tonumber > 100)'
}

@test "any shortest route passes, and a wrong one is shown where it goes wrong" {
    variant marble.py right.py "ROUTE = False" "ROUTE = True"
    sed -i 's/"LRUD", (-1, 1, -width, width)/"DURL", (width, -width, 1, -1)/' right.py
    expect 0 stress 15644 right.py --count 200 --seed 1
    sed 's/print(answer)/print(answer[::-1])/' right.py >wrong.py
    expect 1 stress 15644 wrong.py --seed 1 --verbose
    printed "at tilt "
    printed "Your route"
    printed "the route is printed backwards"
}

@test "a time-out gives way to a wrong answer" {
    variant marble.py my.py "answer = solve()" $'while size == "3 5":\n    pass\nanswer = solve()[:3]'
    expect 1 stress 13460 my.py --seed 1 --time-limit 0.5 --json
    holds '.verdict == "wrong-answer"'
}

@test "it does so even when waiting for the time-out takes all of --time" {
    variant marble.py my.py "answer = solve()" $'while "ORB" in board:\n    pass\nanswer = solve() and "x" * 7'
    mkdir -p tiltlab-out/findings/13460
    echo "${EASY/ROB/ORB}" >tiltlab-out/findings/13460/first.in
    expect 1 stress 13460 my.py --seed 1 --time 2 --time-limit 2 --jobs 1 --json
    holds '.verdict == "wrong-answer"'
}

@test "a crash in C is traced to its line" {
    variant marble.c my.c "explore(red, blue, 1, 0);" $'\nif (red > blue) *(volatile int *)0 = 1;\nexplore(red, blue, 1, 0);'
    expect 1 stress 13460 my.c --seed 1 --verbose
    printed "killed by SIGSEGV"
    printed "my.c:$(grep -n volatile my.c | cut -d: -f1): built with ASan and UBSan, it stops here: store to null pointer"
    printed "gcc -std=gnu11 -DONLINE_JUDGE -DBOJ -O2"
}

@test "an answer that changes between runs is reported as that" {
    echo 'import os; print(os.getpid())' >my.py
    expect 1 stress 13460 my.py --seed 1 --json
    holds '.unstable and .likely_fault == null and (.remarks[0] | contains("changes between runs"))'
}

@test "a program that does not suit the quick path gets fresh processes" {
    variant marble.py my.py "answer = solve()" $'answer = solve() + "x" * 20 * ("supervisor" in open("/proc/self/maps").read())'
    expect 0 stress 13460 my.py --count 40 --seed 1
    printed "every case got a fresh process"
}

@test "no state is carried from case to case" {
    variant marble.py my.py "answer = solve()" $'import os\nassert not os.listdir() and not hasattr(os, "mark")\nos.mark = open("mark", "w")\nanswer = solve()'
    expect 0 stress 13460 my.py --count 100 --seed 1 --json
    holds '.notes == []'
}

@test "a command runs as it is, in the current folder" {
    expect 0 stress 15644 --count 100 -- tiltlab solve 15644 --solver iddfs
    printf '#!/bin/sh\necho 1\n' >"it's.sh"
    chmod +x "it's.sh"
    expect 1 stress 13460 --json -- "./it's.sh"
    run -1 bash -c "$(jq -r .repeat <<<"$output")"
    printed "expected -1, found 1"
    expect 2 stress 13460 -- no-such-command
}

@test "the repeat command keeps every option that the verdict depends on" {
    echo "$EASY" >board
    printf '#include <time.h>\nint main() { while (clock() < WAIT) {} __builtin_puts("1"); }\n' >slow.txt
    expect 1 stress 13460 slow.txt --case board --language c --flags -DWAIT=600000 --time-limit 0.2 --memory-limit 77 --json
    run -1 bash -c "$(jq -r .repeat <<<"$output")"
    printed "used more than 0.2 s"
    printed "77 MB"
}

# Only a fork server has the supervisor's library in it.
wrong_only_when_fresh() {
    variant marble.py my.py "answer = solve()" $'answer = solve() if "supervisor" in open("/proc/self/maps").read() else "wrong!" * 9'
}

@test "fresh processes get a share of the cases" {
    wrong_only_when_fresh
    expect 1 stress 13460 my.py --seed 1 --time 60 --json
    holds '.quick_cases > 0 and .got == "54\n"'
}

@test "named cases and earlier findings get fresh processes" {
    wrong_only_when_fresh
    echo "$EASY" >board
    expect 1 stress 13460 my.py --case board --json
    holds '.quick_cases == 0'
    expect 1 stress 13460 my.py --count 1 --json
    holds '.cases == 1 and .quick_cases == 0'
}

@test "a mistake that needs one order of a set is found, and its command repeats it" {
    variant marble.py my.py "answer = solve()" $'answer = solve() + "x" * (list({"a", "b", "c", "d"})[:2] == ["c", "a"])'
    for seed in 1 2 3; do
        expect 1 stress 13460 my.py --seed "$seed" --time 60 --out "out$seed" --json
        holds '.unstable and (.remarks[0] | contains("set of strings")) and (.repeat | contains("--seed="))'
        command=$(jq -r .repeat <<<"$output")
        run -1 bash -c "$command"
    done
}

@test "the quick path does not keep one hash seed" {
    variant marble.py my.py "answer = solve()" "answer = solve()
if 'supervisor' in open('/proc/self/maps').read():
    open('$PWD/hashes', 'a').write(f'{hash(\"a\")}\\n')"
    expect 0 stress 13460 my.py --count 100 --jobs 1
    (($(sort -u hashes | wc -l) >= 8))
}

@test "a named case gets several runs" {
    echo "$EASY" >board
    # shellcheck disable=SC2016 # For the program to expand.
    expect 1 stress 13460 --case board -- sh -c 'echo >>runs; echo $(($(wc -l <runs) != 2))'
    printed "changes between runs"
}

@test "a supervisor that dies while the cause is looked for is tiltlab's failure" {
    echo "$EASY" >board
    # shellcheck disable=SC2016 # For the program to expand.
    expect 3 stress 13460 --case board -- sh -c 'if [ -e ran ]; then kill -KILL $PPID; fi; touch ran'
    [[ $output == "wrong-answer after 1 case"*"Saved:"* && $output$stderr != *"never set"* ]]
}

@test "a pass says what was tried" {
    echo "$EASY" >board
    expect 0 stress 13460 "$PROGRAMS/marble.c" --case board
    printed "passed: 1 case in"
    printed "(none generated)"
    expect 0 stress 13460 "$PROGRAMS/marble.c" --count 6 --size 5x5 --seed 4
    printed "(6 generated; seed 4)"
    printed "So few cases"
}

# A list of numbers, and a sum that is wrong where two of them are over 90.
summing() {
    mkdir p
    echo 'import random; print(*(random.randint(1, 99) for _ in range(random.randint(3, 9))))' >p/gen.py
    echo 'print(sum(map(int, input().split())))' >p/correct.py
    printf 'a = list(map(int, input().split()))\nprint(sum(a) + (sum(n > 90 for n in a) > 1))\n' >fast.py
}

@test "one seed gives one shrunk case, whatever the program's speed and the number of jobs" {
    summing
    { echo 'import time; time.sleep(0.02)' && cat fast.py; } >slow.py
    expect 1 stress ./p fast.py --seed 5 --time 50 --jobs 1 --out first --json
    holds '.bytes_before_shrinking > (.input | length)'
    first=$(jq -c '[.input, .cases, .bytes_before_shrinking]' <<<"$output")
    expect 1 stress ./p slow.py --seed 5 --time 50 --jobs 3 --out second --json
    holds "[.input, .cases, .bytes_before_shrinking] == $first"
    [[ $output != *"The clock cut"* ]]
}

@test "a case's number picks its hash seed and whether its process is fresh" {
    variant marble.py my.py "answer = solve()" "answer = solve()
import zlib
note = zlib.crc32(str(board).encode()), hash('a'), 'supervisor' in open('/proc/self/maps').read()
open('$PWD/runs', 'a').write(f'{note}\\n')"
    for jobs in 1 3; do
        expect 0 stress 13460 my.py --size 7x7 --count 80 --seed 3 --jobs "$jobs" --time 60
        sort -u runs >"runs-$jobs"
        rm runs
    done
    cmp runs-1 runs-3
    grep -q False runs-1
}

@test "shrinking that the clock has to stop says so" {
    summing
    echo 'import sys; sys.exit(not all(1 <= int(n) <= 99 for n in input().split()))' >p/validator.py
    seq -s ' ' 40 99 >p/1.in
    { echo 'import time; time.sleep(0.4)' && cat fast.py; } >slow.py
    expect 1 stress ./p slow.py --seed 5 --time 1 --time-limit 30 --jobs 1 --json
    holds 'any(.remarks[]; contains("The clock cut some of the work short"))'
}

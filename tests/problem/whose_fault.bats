#!/usr/bin/env bats
# When a problem's own files are wrong, they are named, and the user's program is not blamed.
load ../support/support

# at_fault TEXT PROGRAM [OPTION...]
at_fault() {
    expect 2 stress sum "$2" --seed 1 "${@:3}"
    said "$1"
    [[ -z $output && ! -e tiltlab-out/findings ]]
}

@test "an illegal generated case, an illegal fixed one, and a generator that fails" {
    sum_problem
    sed -i 's/^print(count)/print(count + (count == 12))/' sum/generator.py
    at_fault "the problem is at fault: a case of sum/generator.py is illegal according to sum/validator.py" right.py
    expect 1 validate sum "${stderr##*saved as }"
    expect 1 check sum --seed 1
    printed "sum/generator.py is illegal"
    echo 'print(1 // 0)' >sum/generator.py
    at_fault "sum/generator.py failed with the seed" right.py
    said ZeroDivisionError
    echo 3 >sum/extra.in
    at_fault "sum/extra.in is illegal" right.py --jobs 1
    echo 'print(' >sum/generator.py
    at_fault "sum/generator.py: does not compile" right.py
}

@test "references that disagree" {
    sum_problem
    cp right.py sum/correct_b.py
    cp wrong.py sum/correct.py
    at_fault "sum/correct.py and sum/correct_b.py disagree" right.py
    expect 1 check sum --seed 1 --json
    holds '.input == "1\n7\n" and .disagreements == 1 and [.solver_answers[].answer] == ["0\n", "7\n"]'
    run -1 bash -c "$(jq -r .repeat <<<"$output")"
    printed "sum/correct.py and sum/correct_b.py disagree"
}

@test "an answer file that the reference contradicts, and a reference that varies" {
    sum_problem
    printf '1\n5\n' >sum/sample.in
    echo 6 >sum/sample.out
    at_fault "the answer file of sum/sample.in and sum/correct.py disagree" right.py
    expect 2 judge sum right.py
    expect 1 check sum
    rm sum/sample.*
    echo 'import os; print(os.getpid())' >sum/correct.py
    at_fault "sum/correct.py and another run of it disagree" right.py
}

@test "a checker that fails, crashes with status 1, or refuses the reference" {
    sum_problem
    for pair in 'raise SystemExit(3)|the checker sum/checker.py failed' 'import nothing|ModuleNotFoundError' \
        'raise SystemExit(1)|sum/correct.py and sum/checker.py disagree'; do
        echo "${pair%|*}" >sum/checker.py
        at_fault "${pair#*|}" right.py
    done
}

@test "cases that the reference is too slow for are skipped and counted, and too many leave no verdict" {
    sum_problem
    echo 'input(); numbers = input().split(); "7" in numbers and bytearray(1 << 40); print(sum(map(int, numbers)))' >sum/correct.py
    expect 0 stress sum wrong.py --seed 1 --count 30 --json
    holds '.skipped_cases > 3 and .cases + .skipped_cases == 30 and (.first_skip | contains("MemoryError"))'
    echo 'input(); numbers = input().split(); assert "7" not in numbers; print(sum(map(int, numbers)))' >sum/correct.py
    at_fault "AssertionError" wrong.py --count 30
    expect 1 check sum --seed 1
    printed "the reference sum/correct.py failed on a case of sum/generator.py"
    echo 'input() == "1" or bytearray(1 << 40); print(input())' >sum/correct.py
    printf '1\n5\n' >sum/sample.in
    at_fault "there is no verdict" right.py --count 5
    printf '#!/bin/sh\nwhile :; do :; done\n' >slow
    chmod +x slow
    at_fault "the reference slow failed" right.py --reference slow --count 1
}

@test "a reference that overflows on a grown case blames nobody" {
    sum_problem
    rm sum/correct.py
    echo 'int main() { int n, x, s = 0; scanf("%d", &n); while (n--) scanf("%d", &x), s += x; printf("%d", s); }' >sum/brute.c
    expect 0 stress sum right.py --seed 1 --count 100 --json
    holds '.first_skip | contains("sum/brute.c has undefined behaviour on a grown case") and contains("overflow")'
}

@test "a finding of one problem is not tried on the next one in the same files" {
    sum_problem
    parts=(--reference sum/correct.py --generator sum/generator.py)
    expect 1 stress wrong.py "${parts[@]}" --seed 1
    sed -i 's/randint(0, 19)/randint(8, 19)/' sum/generator.py
    expect 0 stress wrong.py "${parts[@]}" --count 20
    expect 1 stress sum --seed 1 -- echo 0
    echo 'import sys; sys.exit(len(sys.stdin.read().split()) < 5)' >sum/validator.py
    expect 0 stress sum right.py --count 5 --json
    holds '.known_cases == 0'
}

@test "check wants every rejected program to be rejected, and bears with a slow reference" {
    sum_problem
    cp wrong.py sum/rejected_sevens.py
    echo 'timeLimitMs: 100' >sum/metadata.yaml
    printf 'import time\ninput()\nnumbers = input().split()\ntime.sleep(600 * (numbers[0] == "0"))\nprint(sum(map(int, numbers)))\n' >sum/brute.py
    expect 0 check sum --seed 1 --count 30 --json
    holds '[.programs[] | [.role, .verdict]] == [["reference", "passed"], ["reference", "passed"], ["rejected", "wrong-answer"]]'
    holds '.flaws == [] and .cases == 30 and .programs[1].skipped_cases > 0'
    rm sum/rejected_sevens.py
    printf 'import time\nwhile time.process_time() < 0.9:\n    pass\nprint(0)\n' >sum/brute.py
    printf '1\n5\n' >five
    expect 1 check sum --case five
    printed "sum/brute.py disagree"
    echo 'while True: pass' >sum/brute.py
    expect 0 check sum --seed 1 --count 2 --json
    holds '.programs[1].verdict == null'
    rm sum/brute.py
    cp right.py sum/rejected_nothing.py
    expect 1 check sum --seed 1 --count 30
    printed "sum/rejected_nothing.py is not rejected"
    expect 0 report tiltlab-out
    grep -q "sum/rejected_nothing.py is not rejected" tiltlab-out/report.html
}

@test "check counts the cases that came before a fault of the problem" {
    sum_problem
    for number in 1 2 3; do printf '1\n%s\n' "$number" >"sum/$number.in"; done
    echo 'print(3)' >sum/generator.py
    expect 1 check sum --jobs 1 --json
    [[ $(jq .cases <<<"$output") == 3 ]]
}

#!/usr/bin/env bats
# Exported packages: their programs build on their own, and follow the calling conventions.
load ../support/support

build() {
    gcc -std=gnu17 -O0 "$1"/*.c -lm -o "$2"
}

# try_package PROBLEM FORMAT
try_package() {
    expect 0 suite "$1" --format "$2" --out "p$1" --seed 1
    build "p$1/input_validators/strict" validator
    build "p$1/submissions/accepted/textbook" accepted
    build "p$1/submissions/wrong_answer/mistaken" wrong
    [[ ! -d ${3:-} ]] || build "$3" checker
    local input status caught=0 kilobytes submission
    kilobytes=$(sed -n 's/^  code: //p' "p$1/problem.yaml")
    for submission in "p$1"/submissions/*/*/; do
        (($(cat "$submission"* | wc -c) <= ${kilobytes:-128} * 1024))
    done
    for input in "p$1"/data/{sample,secret}/*.in; do
        status=0
        ./validator <"$input" || status=$?
        ((status == 42))
        ./accepted <"$input" >got
        tiltlab verify "$1" "$input" got >/dev/null
        ./wrong <"$input" >got
        tiltlab verify "$1" "$input" got >/dev/null || caught=$((caught + 1))
    done
    ((caught > 0))
    run -43 ./validator < <(sed 's/$/ /' "$input")
}

@test "legacy, with the route checker" {
    try_package 15644 kattis-legacy p15644/output_validators/replay
    grep -qx "validation: custom" p15644/problem.yaml
    grep -q '^\\problemname{' p15644/problem_statement/problem.en.tex
    echo "$EASY" >input
    mkdir feedback
    run -42 ./checker input /dev/null feedback/ <<<$'1\nR'
    run -43 ./checker input /dev/null feedback/ <<<$'1\nL'
    grep -q "blue drops" feedback/judgemessage.txt
}

@test "2025-09, for each kind of problem" {
    for problem in 15644 15653 19238 5427 1600 6118; do
        try_package "$problem" kattis
        grep -qx "problem_format_version: 2025-09" "p$problem/problem.yaml"
        grep -qEx "uuid: [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}" "p$problem/problem.yaml"
        grep -q 'section\*{Output}' "p$problem/statement/problem.en.tex"
    done
    [[ -d p15644/output_validator && ! -e p6118/output_validator ]]
    expect 0 judge 6118 "$PROGRAMS/graph.py" --suite p6118
}

# Print any divisor above 1 of a number from 2 to 99.
divisor_problem() {
    mkdir -p divisor/lib
    echo 'title: "Any $ & divisor"' >divisor/metadata.yaml
    echo 'enum { LEAST = 2, MOST = 99 };' >divisor/lib/bounds.h
    cat >divisor/validator.c <<'END'
#include "lib/bounds.h"
#include <stdio.h>
int main(void) {
    int n;
    return !(scanf("%d", &n) == 1 && n >= LEAST && n <= MOST && getchar() == '\n' && getchar() == EOF);
}
END
    cat >divisor/checker.py <<'END'
import sys
number, output = int(open(sys.argv[1]).read()), open(sys.argv[2]).read()
if output == "997\n":
    sys.exit(3)
if int(output) < 2 or number % int(output) or output != output.strip() + "\n":
    sys.exit("no divisor")
END
    printf 'print(input(), end=" ")\r\n' >divisor/correct.py
    echo 'print(2)' >divisor/rejected_two.py
    echo 'raise SystemExit(1)' >divisor/rejected_crash.py
    echo 9 >divisor/a.in
    echo 8 >divisor/b.in
    echo 35 >divisor/sample_1.in
}

@test "a folder's package has its programs, with the validator and the checker adapted" {
    divisor_problem
    expect 0 suite divisor --format kattis --out new
    said "no statement yet"
    grep -qx 'name: "Any divisor"' new/problem.yaml
    [[ $(cat new/data/sample/*-fixed-sample_1.ans) == 35 ]]
    [[ $(cd new/submissions && echo ./*/*/*) == "./accepted/correct_py/main.py ./wrong_answer/rejected_two_py/main.py" ]]
    run -1 grep -r $'\r' new

    echo 'Print a divisor.' >divisor/problem.en.tex
    expect 0 suite divisor --format kattis-legacy --out old
    grep -qx "validation: custom" old/problem.yaml
    [[ $(cat old/problem_statement/problem.en.tex) == $'\\problemname{Any divisor}\n\nPrint a divisor.' ]]
    diff -r new/output_validator old/output_validators/checker

    rm -r divisor
    new/input_validators/validator/build
    run -42 new/input_validators/validator/run <<<99
    run -43 new/input_validators/validator/run <<<100
    new/output_validator/build
    mkdir feedback
    check=(new/output_validator/run new/data/sample/*-sample_1.{in,ans} feedback/)
    run -42 "${check[@]}" <<<$'7  \r\n\n'
    run -42 "${check[@]}" < <(printf 5)
    run -43 "${check[@]}" <<<6
    grep -qx "no divisor" feedback/judgemessage.txt
    run -43 "${check[@]}" <<<junk
    run -43 "${check[@]}" </dev/null
    run -1 "${check[@]}" <<<997
    [[ $(ls feedback) == judgemessage.txt ]]
}

@test "a package carries the tolerance, and needs a validator" {
    divisor_problem
    rm divisor/{checker,rejected_*}.py
    expect 0 suite divisor --format kattis-legacy --out old --tolerance 1e-6
    grep -qx "validator_flags: case_sensitive float_tolerance 1e-06" old/problem.yaml
    [[ ! -e old/output_validators ]]
    rm divisor/validator.c
    expect 2 suite divisor --format kattis --out new
    said "needs an input validator"
    [[ ! -e new ]]
}

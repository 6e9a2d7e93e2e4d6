#!/usr/bin/env bats
# Exported packages: their programs build on their own, and follow the calling conventions.
load support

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
    local input status caught=0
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

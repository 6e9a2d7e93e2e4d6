#!/usr/bin/env bats
# Descriptions against other judges of an input: the built-in parsers, and their exported validator.
load ../support/support

# agree PROBLEM DESCRIPTION
agree() {
    mkdir "described_$2"
    cp "$ROOT/docs/examples/descriptions/$2.spec" "described_$2/input.spec"
    echo 'print(0)' >"described_$2/correct.py"
    expect 0 gen "$1" --count 6 --seed 1 --out "own_$2"
    expect 0 validate "described_$2" "own_$2"/*.in
    expect 0 gen "described_$2" --count 6 --seed 1 --out "made_$2"
    expect 0 validate "$1" "made_$2"/*.in
}

@test "the built-in problems' descriptions and parsers accept each other's cases" {
    agree 13460 marble
    agree 1600 monkey
    agree 19238 taxi
    agree 5427 fire
    agree 6118 hide_and_seek
    printf '3 5\n#####\n#ROR#\n#####\n' >two_red.in
    expect 1 validate described_marble two_red.in
    contains "$output$stderr" 'S has 1 "R"'
}

@test "a package's validator is the description with --where, and one beside it applies too" {
    mkdir sum
    cat >sum/input.spec <<'END'
N x op
A_1 ... A_N
S B
query_1
:
query_N

query: 1 p | "pop?"

1 <= p <= N <= 50
-2^63 <= A_i < 2^63
A is distinct
x has 2 decimals
0 <= x <= 1
op in {"더하기", "a\"b"}
S matches "(ab)+"
|S| <= 4
0 <= B <= 10^30
END
    echo 'print(input().split()[0])' >sum/correct.py
    expect 0 suite sum --where 'N <= 3' --format kattis --out p --seed 1 --count 10 --jobs 1 --time 60
    [[ $(ls p/input_validators) == description ]]
    gcc -std=gnu11 -O0 p/input_validators/description/*.c -o validator
    for input in p/data/{sample,secret}/*.in; do
        run -42 ./validator <"$input"
    done
    local legal=$'2 0.50 더하기\n-9223372036854775808 1\nabab 1000000000000000000000000000000\n1 2\npop?'
    run -42 ./validator <<<"$legal"
    run -43 ./validator <<<"$legal "
    run -43 ./validator <<<"0$legal"
    run -43 ./validator <<<"${legal/abab/aba}"
    printed 'line 3: S = "aba" breaks the rule'
    run -43 ./validator <<<$'4 0.50 a"b\n1 2 3 4\nab 0\npop?\npop?\npop?\npop?'
    printed 'N <= 3'

    echo 'import sys; sys.exit(sys.stdin.read().startswith("2"))' >sum/validator.py
    expect 0 suite sum --where 'N <= 3' --format kattis-legacy --out both --seed 1 --count 10 --jobs 1 --time 60
    [[ $(echo both/input_validators/*) == *description*validator ]]
}

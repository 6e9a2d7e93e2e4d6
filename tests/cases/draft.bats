#!/usr/bin/env bats
# tiltlab draft.
load ../support/support

samples() {
    printf '4\n10 20 35 90\n' >sample1.in
    echo 155 >sample1.out
}

@test "draft prints a description of this folder's samples, which then makes cases" {
    samples
    expect 0 draft
    printed $'N\nA_1 ... A_N\n'
    printed 'A_i < A_{i+1}'
    expect 0 draft --out input.spec
    expect 0 validate . sample1.in
    expect 0 gen . --seed 1 --count 3
    [ "${#lines[@]}" -eq 6 ]
}

@test "draft leaves a corrected file alone unless forced, even one that has a mistake" {
    samples
    expect 0 draft --out input.spec
    expect 0 draft --out input.spec
    echo 'my own words' >>input.spec
    expect 2 draft --out input.spec
    said '--force overwrites it'
    grep -q 'my own words' input.spec
    expect 0 draft --out input.spec --force
    [ "$(grep -c 'my own words' input.spec)" -eq 0 ]
}

@test "draft learns from a validator, and says what it has learnt" {
    mkdir elsewhere
    (cd elsewhere && samples)
    cat >check.py <<'PY'
n = int(input())
assert 1 <= n <= 500
a = list(map(int, input().split()))
assert len(a) == n and all(0 <= x <= 10**6 for x in a)
PY
    expect 0 draft --samples elsewhere --validator check.py
    printed $'# Learnt from the validator.\n1 <= N <= 500\n0 <= A_i <= 10^6'
    [[ $output != *'A_{i+1}'* ]]
}

@test "draft says why it has nothing to offer" {
    expect 2 draft
    said 'sample'
    printf '71 82 93\n' >sample1.in
    printf '64 55\n96 87 78 69 90\n' >sample2.in
    expect 2 draft
    said 'no layout fits'
    expect 2 draft 13460
    said 'needs no description'
}

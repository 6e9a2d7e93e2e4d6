#!/usr/bin/env bats
# A description, written or drafted, as the source of a problem's cases.
load ../support/support

# The folder `p`: the sum of N numbers, with a description and no generator.
described() {
    mkdir p
    printf '%s\n' 'N' 'A_1 ... A_N' '1 <= N <= 2000' '0 <= A_i <= 10^9' >p/input.spec
    echo 'input(); print(sum(map(int, input().split())))' >p/correct.py
    cp p/correct.py right.py
    echo 'input(); print(sum(set(map(int, input().split()))))' >wrong.py
}

# sample NAME LINE... ANSWER
sample() {
    printf '%s\n' "${@:2:$#-2}" >"p/$1.in"
    echo "${@: -1}" >"p/$1.out"
}

# searches STATUS FILE [OPTION...]
searches() {
    expect "$1" stress ./p "${@:2}" --seed 1 --count 100 --jobs 1 --json
}

@test "a description generates, validates and shrinks" {
    described
    searches 1 wrong.py
    holds '.verdict == "wrong-answer" and .input == "2\n1 1\n"'
    expect 0 gen ./p --seed 1 --count 20 --out made
    expect 0 validate ./p --strict made/*.in
    printf '\xEF\xBB\xBF2 \r\n1\t2' >saved.in
    expect 0 solve ./p saved.in
    [[ $output == 3 ]]
    expect 1 validate ./p --strict saved.in
    printf '2\n1 -2\n' >low.in
    expect 1 validate ./p low.in
    said '0 <= A_i'
}

@test "a sample must meet the description, and --where only passes over it" {
    described
    sample sample1 5 '1 1 2 2 9' 15
    expect 0 gen ./p --where 'N <= 2' --seed 1 --count 30
    [[ $(awk 'NF > 2' <<<"$output") == '' ]]
    echo 'n = int(input()); assert n < 5; print(sum(map(int, input().split())))' >short.py
    searches 0 short.py --where 'N <= 4'
    said '1 test lies outside --where'
    sample sample2 1 -4 -4
    expect 2 gen ./p --seed 1
    said 'sample2.in is illegal according to'
    rm p/input.spec
    searches 2 right.py --where 'N <= 4'
    said '--where adds a rule to a description'
}

@test "a validator filters a description's cases, and a generator's must meet it" {
    described
    echo 'input(); assert all(int(a) % 2 == 0 for a in input().split())' >p/validator.py
    searches 1 wrong.py
    holds '.input == "2\n2 2\n"'
    echo 'print(1); print(-2)' >p/generator.py
    searches 2 right.py
    said 'generator.py is illegal according to'
}

@test "rules alone get their layout from a sample" {
    described
    sed -i 1,2d p/input.spec
    searches 2 wrong.py
    said 'no sample to take one from'
    sample sample1 4 '3 8 2 50' 63
    expect 0 gen ./p --seed 1 --count 9 --out made
    said 'N / A_1 ... A_N'
}

@test "an exponential reference answers the small cases, and the large ones still find a crash" {
    described
    cat >p/correct.py <<'END'
n, values = int(input()), list(map(int, input().split()))
print(max(sum(a for i, a in enumerate(values) if mask >> i & 1) for mask in range(1 << n)))
END
    searches 0 right.py
    holds '.cases > 80 and .unchecked_cases > 0'
    echo 'assert int(input()) <= 1000; print(sum(map(int, input().split())))' >short.py
    searches 1 short.py
    holds '.verdict == "runtime-error" and (.input | startswith("1001\n"))'
}

@test "a finding that breaks what every sample keeps only differs" {
    described
    sample sample1 9 '1 3 4 8 9 12 20 31 40' 128
    sample sample2 8 '2 5 6 7 10 11 15 19' 75
    echo 'input(); a = list(map(int, input().split())); print(sum(a) + (a != sorted(a)))' >my.py
    searches 1 my.py
    holds '.verdict == "differs" and (.assumed | length) == 1'
    cp my.py p/correct_too.py
    expect 0 check ./p --seed 1 --jobs 1 --count 30
    said 'every sample keeps these rules'
}

@test "samples alone give findings that stay in doubt, and a sample stays sure" {
    described
    rm p/input.spec
    sample sample1 4 '3 8 2 5' 18
    sample sample2 3 '4 4 1' 9
    echo 'input(); a = list(map(int, input().split())); print(sum(a) + (len(set(a)) == 1))' >my.py
    searches 1 my.py
    holds '.verdict == "differs" and (.assumed | length) > 0'
    expect 1 stress ./p my.py --case tiltlab-out/findings/*/*.in --json --time 1
    holds '.verdict == "differs" and .cases == 1'
    expect 0 judge ./p my.py --jobs 1
    rm -r tiltlab-out
    searches 1 wrong.py
    holds '.verdict == "wrong-answer" and .input == "3\n4 4 1\n"'
}

@test "a drafted case on which the reference crashes is dropped" {
    described
    rm p/input.spec
    sample sample1 4 '3 8 2 5' 18
    sample sample2 3 '4 4 2' 10
    echo 'input(); s = sum(map(int, input().split())); assert s % 2 == 0; print(s)' >p/correct.py
    echo 'input(); print(sum(map(int, input().split())) // 2 * 2)' >my.py
    searches 0 my.py
    holds '.cases > 50 and .skipped_cases == 0'
}

@test "with a validator, a draft of the samples goes to the real bounds" {
    described
    rm p/input.spec
    sample sample1 4 '3 8 2 5' 18
    sample sample2 3 '4 4 1' 9
    cat >p/validator.py <<'END'
(n,), values = ([int(word) for word in line.split()] for line in open(0))
assert 1 <= n == len(values) <= 100 and all(1 <= a <= 10**9 for a in values)
END
    echo 'input(); print(sum(map(int, input().split())) % 2**31)' >my.py
    searches 1 my.py
    holds '.verdict == "wrong-answer" and (.input | startswith("3\n"))'
}

#!/usr/bin/env bats
# How outputs are compared, and what is said of one that is nearly right.
load ../support/support

# A problem whose cases are a number from 1 to 1000, and a program: each prints an expression of n.
problem() {
    mkdir -p p
    echo 'import random; print(random.randint(1, 1000))' >p/gen.py
    printf 'n = int(input())\nprint(%s)\n' "$1" >p/correct.py
}

program() {
    printf 'n = int(input())\nprint(%s)\n' "$1" >my.py
}

search() {
    expect "$1" stress ./p my.py --count 40 --seed 1 --out "$(mktemp -d -p .)" --json "${@:2}"
}

@test "lines are compared by default, tokens for testcase.ac, and its drawings by lines again" {
    problem '"", n, n'
    program 'n, n'
    search 1
    holds '.verdict == "presentation-error" and .input == "1\n" and .detail == "line 1: expected \" 1 1\", found \"1 1\""'
    holds '.observations[0].name == "small-difference" and (.observations[0].text | contains("give --tokens."))'
    search 0 --tokens
    echo 'title: x' >p/metadata.yaml
    search 1
    holds '.verdict == "presentation-error" and .memory_limit == 256 * 2 + 32'
    problem 'n, n, sep="\n"'
    search 0
    search 1 --exact
    holds '.verdict == "presentation-error" and (.repeat | contains("--exact"))'
    expect 2 stress ./p my.py --exact --ignore-case
}

@test "a wrong answer takes the place of a presentation error, in stress and in judge" {
    problem 'n, n'
    program 'n, n + (n % 10 == 3), sep="\n"'
    search 1
    holds '.verdict == "wrong-answer" and (.input | tonumber) % 10 == 3'
    mkdir tests
    echo 1 >tests/1.in && echo 1 1 >tests/1.out && echo 13 >tests/2.in && echo 13 13 >tests/2.out
    expect 1 judge ./tests my.py --no-sandbox --json
    holds '.programs[0] | .verdict == "wrong-answer" and .cases == 0'
    rm tests/2.*
    expect 1 judge ./tests my.py --no-sandbox --json
    holds '.programs[0].verdict == "presentation-error"'
}

@test "an output that is nearly right names the options that accept it, and they do" {
    problem '"YES", "%.10f" % (n / 3), "\n" + str(n)'
    program 'n, "\nYes", "%.6f" % (n / 3)'
    search 1
    holds '.verdict == "wrong-answer" and ([.observations[].name] == ["small-difference"])'
    holds '.observations[0].text | contains("give --tolerance 1e-6 --ignore-case --any-order.")'
    search 0 --tolerance 1e-6 --ignore-case --any-order
    search 1 --tolerance 1e-6 --ignore-case
}

@test "a real difference is found behind a small one, and is not shrunk into one" {
    problem '"YES" if n < 900 else "NO"'
    program '"Yes" if n < 700 else "No"'
    search 1
    holds '.input == "700\n" and .expected == "YES\n" and .got == "No\n"'
    holds 'any(.observations[]; .text | contains("Other outputs differ only in: letter case"))'
}

@test "a built-in problem goes by tokens, and takes --exact and --ignore-case" {
    printf '1\n3 3\n###\n#@#\n###\n' >map.in
    echo 'print(" Impossible")' >my.py
    expect 1 stress 5427 my.py --case map.in
    expect 0 stress 5427 my.py --case map.in --ignore-case
    echo 'print("IMPOSSIBLE", end="")' >my.py
    expect 0 stress 5427 my.py --case map.in
    expect 1 stress 5427 my.py --case map.in --exact
    printed presentation-error
    expect 2 stress 5427 my.py --any-order
}

@test "a program gets a test's bytes, but for their encoding, CRLF and byte-order mark" {
    mkdir p
    printf '\xEF\xBB\xBF1  \r\n\r\na\rb' >p/1.in
    echo 31 20 20 0a 0a 61 0d 62 >p/1.out
    printf '\xB0\xA1' >p/2.in
    echo ea b0 80 >p/2.out
    echo 'import sys; print(sys.stdin.buffer.read().hex(" "))' >my.py
    # It takes the first test only once that is tidied.
    printf 'import sys\ntext = sys.stdin.buffer.read()\nassert b" " not in text and text.endswith(b"\\n")\n' >p/validator.py
    expect 0 stress ./p my.py
    expect 0 judge ./p my.py --no-sandbox
    expect 0 judge ./p my.py --no-sandbox --suite p
    expect 0 stress ./p my.py --case p/1.in
}

@test "references that lay out their answers differently are the problem's fault" {
    problem 'n, n'
    echo 'n = input(); print(n); print(n)' >p/brute.py
    program 'n, n'
    search 2
    said "give --tokens"
    search 0 --tokens
}

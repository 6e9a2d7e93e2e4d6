#!/usr/bin/env bats
# Folders as people keep them: everyday names, several problems together, and pasted samples.
load ../support/support

QUICK=(--json --seed 1 --count 12 --time 30 --jobs 1)

# The problem is the place of a largest number, so several answers can be right.
largest() {
    mkdir -p "$1"
    printf '%s\n' 'import random' 'print(*(random.randint(1, 3) for _ in range(12)))' >"$1/gen.py"
    echo 'a = input().split(); print(a.index(max(a)) + 1)' >first.py
    echo 'a = input().split(); print(len(a) - a[::-1].index(max(a)))' >last.py
    echo 'print(1)' >one.py
}

@test "a reference may have an everyday name, and is never the program under test" {
    largest p
    for name in slow AC good p_brute 완탐; do
        cp first.py "p/$name.py"
        expect 0 stress ./p first.py "${QUICK[@]}"
        said "p/$name.py is taken as the reference"
        rm "p/$name.py"
    done
    for name in naive brute; do
        cp one.py "p/$name.py"
        expect 0 stress "p/$name.py" "${QUICK[@]}"
        holds '.verdict == "unchecked"'
        rm "p/$name.py"
    done
    cp first.py p/naive.py
    cp first.py p/brute.py
    expect 0 stress p/brute.py "${QUICK[@]}"
    said "Using the reference naive.py,"
}

@test "two possible references are a question, unless the folder is complete without them" {
    largest p
    cp first.py p/ac.py
    cp one.py p/slow.py
    expect 2 stress ./p first.py
    said "./p/ac.py, ./p/slow.py: each could be the reference; choose with --reference"
    expect 0 stress ./p first.py --reference p/ac.py "${QUICK[@]}"
    cp first.py p/correct.py
    expect 0 stress ./p first.py "${QUICK[@]}"
    holds '.verdict == "passed"'
    rm p/{correct,gen,ac}.py
    echo 1 3 >p/1.in
    echo 2 >p/1.out
    expect 0 judge ./p first.py
    said "slow.py is not used; to use it, name it with --reference"
}

@test "check.py is a checker only if it acts like one" {
    largest p
    cp first.py p/correct.py
    printf '%s\n' 'import sys' 'a = open(sys.argv[1]).read().split()' \
        'exit(open(sys.argv[2]).read().strip() not in [str(i + 1) for i in range(12) if a[i] == max(a)])' >p/check.py
    expect 0 stress ./p last.py "${QUICK[@]}"
    echo 3 3 3 3 3 3 3 3 3 3 3 3 >ties.in
    expect 0 judge ./p last.py --suite ties.in
    expect 1 judge ./p last.py --suite ties.in --checker none
    printf '%s\n' 'import os, sys' 'for i in range(int(sys.argv[1])): os.system("python3 gen.py > in")' >p/check.py
    expect 0 stress ./p first.py "${QUICK[@]}"
    [[ $stderr != *check.py* ]]
    printf '%s\n' 'import sys' 'exit(open(sys.argv[1]).read() != open(sys.argv[2]).read())' >p/check.py
    expect 2 stress ./p first.py "${QUICK[@]}"
    said "give --checker none"
}

@test "beside a program, other problems' files and scratch are passed over without a word" {
    echo 'print(int(input()) * 2)' | tee a.py >brute_a.py
    echo 'print(0)' | tee b.py brute_b.py gen_b.py >1000.py
    echo 4 | tee a.in a2.in b1.in c.in 1000.in input.txt >input.in
    echo 8 >a2.out
    echo 9 | tee b1.out c.out 1000.out output.txt >output.out
    cp /bin/true a.out
    mkdir other
    echo 1 | tee other/1.in >other/1.out
    expect 0 stress a.py "${QUICK[@]}"
    said "the reference brute_a.py, 2 samples."
    [[ $stderr != *"looks like"* && $stderr != *input.txt* ]]
}

@test "an output that the program writes itself is no answer" {
    echo 'import os; os.path.exists("milk.out"); print(input())' | tee milk.py >naive.py
    echo 1 >milk.in
    echo stale >milk.out
    expect 0 stress milk.py "${QUICK[@]}"
}

@test "--samples takes a folder or pasted text, in place of the folder's samples" {
    echo 'print(sum(map(int, input().split())))' >sum.py
    echo 1 1 | tee 1.in >1.out
    mkdir given
    echo 1 2 >'given/예제 입력 1.txt'
    echo 3 >'given/예제 출력 1.txt'
    expect 1 stress sum.py "${QUICK[@]}"
    expect 0 stress sum.py --samples given "${QUICK[@]}"
    printf '예제 입력 1  복사\r\n1 2\r\n예제 출력 1  복사\r\n4' >pasted
    expect 1 stress sum.py --samples pasted "${QUICK[@]}"
    holds '.expected == "4\n"'
    expect 2 stress sum.py --samples sum.py
    said "sum.py: holds no samples"
    printf 'a\tb\tresult\n1\t2\t3\n' >samples.txt
    expect 2 stress sum.py
    said "samples.txt:2: is a call of a function"
}

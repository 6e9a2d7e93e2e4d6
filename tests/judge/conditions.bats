#!/usr/bin/env bats
# Conditions in a description's names, tests that are numbered, and explanations for every kind.
load ../support/support

# explain FILE OPTION...: finds a failure, and leaves "NAME: TEXT" for each observation in $output.
explain() {
    expect 1 stress "$@" --seed 1 --count 400 --time 40 --json
    output=$(jq -r '.observations[] | "\(.name): \(.text)"' <<<"$output")
}

lacks() {
    [[ $output != *"$1"* ]] || { echo "$output" && return 1; }
}

list_problem() {
    printf 'N K\nA_1 ... A_N\n1 <= K <= N <= 20\n-99 <= A_i <= 99\n' >input.spec
    printf 'n, k = map(int, input().split())\na = list(map(int, input().split()))\nprint(sorted(a)[k - 1])\n' >right.py
}

numbered_tests() {
    cat >right.py <<END
seen = set()
for test in range(1, $1 + 1):
    seen.clear()
    input()
    seen.update(input().split())
    print(f"#{test} {len(seen)}")
END
    sed /clear/d right.py >keeps.py
}

@test "a condition is in the description's names, whatever the jobs" {
    list_problem
    sed 's/k - 1/k - 1 if k < n else 0/' right.py >my.py
    explain my.py --reference right.py --spec input.spec --jobs 1
    printed "only-when: It fails only when K = N"
    lacks "In this input"
    local alone=$output
    explain my.py --reference right.py --spec input.spec --jobs 3 --out other
    [[ $output == "$alone" ]]
}

@test "a failure that goes by chance gets no condition, though large cases have more of everything" {
    list_problem
    sed 's/k - 1]/& + any((31 * x + 7 * y) % 23 == 5 for x, y in zip(a, a[1:]))/' right.py >my.py
    explain my.py --reference right.py --spec input.spec
    lacks "A_i"
}

@test "with no reference the condition is that of the crash" {
    list_problem
    sed 's/k - 1]/& + 0 \/\/ (len(set(a)) == n)/' right.py >my.py
    mkdir own && mv my.py input.spec own
    explain own/my.py
    printed "exception: It reports an error at my.py:3: ZeroDivisionError"
    printed "It crashes only when two A_i are equal"
}

@test "numbered tests are told apart with a generator alone, and with a description" {
    numbered_tests 'int(input())'
    printf 'from random import randint\nprint(t := randint(1, 4))\nfor _ in range(t):\n    print(n := randint(1, 5))\n    print(*(randint(1, 9) for _ in range(n)))\n' >gen.py
    printf 'T\ncase_1\n:\ncase_T\ncase:\n    N\n    A_1 ... A_N\n1 <= T, N, A_i <= 9\n' >input.spec
    explain keeps.py --reference right.py --generator gen.py
    printed "Each of the 2 tests in this input passes when it is run alone. Look for"
    explain keeps.py --reference right.py --spec input.spec --out described
    printed "Each of the 2 tests in this input passes when it is run alone. Look for"
    sed 's/#{test}/#1/' right.py >first.py
    explain first.py --reference right.py --spec input.spec --out first
    printed "under the wrong numbers"
    sed 's/len(seen)/len(seen) % 3/' right.py >other.py
    explain other.py --reference right.py --spec input.spec --out other
    lacks state-between-tests
}

@test "where there are always ten tests, each is tried as the first" {
    numbered_tests 10
    printf 'case_1\n:\ncase_10\ncase:\n    N\n    A_1 ... A_N\n1 <= N, A_i <= 9\n' >input.spec
    explain keeps.py --reference right.py --spec input.spec
    printed "Each of the 10 tests in this input gets the right answer when it comes first"
}

@test "a file is no mistake where the problem names it, but another name is" {
    mkdir one && echo 5 >one/1.in && echo 1 >one/1.ans
    echo 'print(int(open("sum.in").read()) - 4, file=open("sum.out", "w"))' >my.py
    explain ./one my.py
    printed "give --input-file sum.in"
    sed -i 's/- 4/- 3/' my.py
    explain ./one my.py --input-file sum.in --output-file sum.out
    lacks "file:"
    explain ./one my.py --input-file input.txt --output-file sum.out
    printed "reads the file sum.in, and never opens the problem's file input.txt"
    echo 'print(int(input()) - 4)' >my.py
    explain ./one my.py --input-file sum.in
    printed "The input is in the file sum.in, and not on standard input"
}

@test "an interactive program's own crash has its line, and its want of a reply has none" {
    printf 'import sys\nif input() != open(sys.argv[1]).read().strip():\n    sys.exit(1)\nprint("yes", flush=True)\n' >talk.py
    echo 'print(7)' >gen.py
    printf 'print(6, flush=True)\ninput()\n' >my.py
    explain my.py --interactor talk.py --generator gen.py
    [[ -z $output ]]
    printf 'print(7, flush=True)\nint(input())\n' >my.py
    explain my.py --interactor talk.py --generator gen.py --out other
    printed "my.py:2: ValueError"
}

@test "a function is told what it returns, in its parameters' names" {
    printf '1 <= k <= |nums| <= 20\n0 <= nums_i <= 99\n' >input.spec
    printf 'def solution(nums, k):\n    return sum(nums[:k])\n' >right.py
    printf 'def solution(nums, k):\n    print("noted")\n    return sum(nums[:k]) + 0 * nums[k]\n' >my.py
    explain my.py --reference right.py --spec input.spec
    printed "my.py:3: IndexError"
    printed "It fails only when k = |nums|"
    printf 'def solution(nums, k):\n    return -1\n' >my.py
    explain my.py --reference right.py --spec input.spec --out other
    printed "It returns -1 on every one"
}

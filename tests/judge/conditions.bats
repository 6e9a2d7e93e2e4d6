#!/usr/bin/env bats
# Conditions in a description's names, tests that are numbered, and explanations for every kind.
load ../support/support

# explain FILE OPTION...: finds a failure, and leaves "NAME: TEXT" for each observation in $output.
explain() {
    expect 1 stress "$@" --seed 1 --count 100 --time "${SECONDS_GIVEN:-40}" --json
    output=$(jq -r '.observations[] | "\(.name): \(.text)"' <<<"$output")
}

lacks() {
    [[ $output != *"$1"* ]] || { echo "$output" && return 1; }
}

# briefly FILE INPUT OPTION...: on that case, with next to no survey.
briefly() {
    printf '%b' "$2" >case.in
    SECONDS_GIVEN=0.1 explain "$1" --case case.in "${@:3}"
}

# list_problem SED-SCRIPT: in C, since a survey takes many runs. The script makes my.c wrong.
list_problem() {
    printf 'N K\nA_1 ... A_N\n1 <= K <= N <= 20\n-99 <= A_i <= 99\n' >input.spec
    cat >right.c <<'END'
#include <stdio.h>
int main(void) {
    int n, k, a[20], sum = 0;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++)
        scanf("%d", a + i), sum += a[i];
    printf("%d\n", sum);
}
END
    sed "$1" right.c >my.c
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
    list_problem 's/, sum);/, sum + (k == n));/'
    explain my.c --reference right.c --spec input.spec --jobs 1
    printed "only-when: It fails only when K = N:"
    lacks "In this input"
    local alone=$output
    explain my.c --reference right.c --spec input.spec --jobs 3 --out other
    [[ $output == "$alone" ]]
}

@test "an answer of -1 is named as itself" {
    printf 'N\n1 <= N <= 9999\n' >input.spec
    echo 'n = int(input()); print(n if n * n % 11 > 3 else -1)' >right.py
    echo 'n = int(input()); print(n if n * n % 11 > 3 else 0)' >my.py
    explain my.py --reference right.py --spec input.spec --jobs 1
    printed "only-when: It fails only when the right answer is -1:"
}

@test "a survey that is too slow to finish ends early" {
    printf 'N\n1 <= N <= 9999\n' >input.spec
    echo 'print(input())' >right.py
    echo 'import time; time.sleep(0.08); print(int(input()) | 1)' >my.py
    echo "print(file=open('$PWD/runs', 'a'), flush=True)" >>my.py
    echo 2 >case.in
    expect 1 stress my.py --reference right.py --spec input.spec --case case.in --no-repair --seed 1 --jobs 1 --time 20
    printed "time for explaining ran out"
    (($(wc -l <runs) < 100))
}

@test "a failure that goes by chance gets no condition, though large cases have more of everything" {
    list_problem 's/sum += a.i./& + (i \&\& (31 * a[i] + 7 * a[i - 1] + 9999) % 23 == 5)/'
    explain my.c --reference right.c --spec input.spec
    lacks "A_i"
}

@test "a draft's names are explained, and its inputs may be at fault" {
    list_problem 's/sum += a.i./& + (a[i] == 6)/'
    rm input.spec
    printf '4 2\n5 3 5 9\n' >1.in && echo 22 >1.out
    printf '3 3\n7 2 4\n' >2.in && echo 13 >2.out
    explain my.c --reference right.c --samples .
    printed "is the list on line 2"
    printed "If the statement rules that out"
}

@test "with no reference the condition is that of the crash" {
    list_problem 's/, sum);/, sum \/ (n - k));/'
    mkdir own && mv my.c input.spec own
    explain own/my.c
    printed "my.c:7: built with ASan and UBSan, it stops here: division by zero"
    printed "It crashes only when K = N:"
}

@test "numbered tests are told apart with a generator alone, and with a description" {
    numbered_tests 'int(input())'
    printf 'from random import randint\nprint(t := randint(1, 4))\nfor _ in range(t):\n    print(n := randint(1, 5))\n    print(*(randint(1, 9) for _ in range(n)))\n' >gen.py
    printf 'T\ncase_1\n:\ncase_T\ncase:\n    N\n    A_1 ... A_N\n1 <= T, N, A_i <= 9\n' >tests.spec
    printf '2\n1\n4\n3\n1 2 3\n' >two.in
    for source in --generator=gen.py --spec=tests.spec; do
        explain keeps.py --reference right.py "$source" --case two.in
        printed "Each of the 2 tests in this input passes when it is run alone. Look for"
    done
    sed 's/#{test}/#1/' right.py >first.py
    explain first.py --reference right.py --spec tests.spec --case two.in
    printed "under the wrong numbers"
    sed 's/len(seen)/len(seen) % 3/' right.py >other.py
    briefly other.py "$(<two.in)" --reference right.py --spec tests.spec
    lacks state-between-tests
}

@test "where there are always ten tests, each is tried as the first" {
    numbered_tests 10
    printf 'case_1\n:\ncase_10\ncase:\n    N\n    A_1 ... A_N\n1 <= N, A_i <= 10\n' >input.spec
    printf '1\n%s\n' {1..10} >ten.in
    explain keeps.py --reference right.py --spec input.spec --case ten.in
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
    printf 'N\n7 <= N <= 7\n' >seven.spec
    printf 'print(6, flush=True)\ninput()\n' >my.py
    briefly my.py '7\n' --interactor talk.py --spec seven.spec
    [[ -z $output ]]
    printf 'print(7, flush=True)\nint(input())\n' >my.py
    briefly my.py '7\n' --interactor talk.py --spec seven.spec
    printed "my.py:2: ValueError"
}

@test "a function is told what it returns, in its parameters' names" {
    printf '1 <= k <= |nums| <= 20\n0 <= nums_i <= 99\n' >input.spec
    printf '#include <stddef.h>\nint solution(int nums[], size_t nums_len, int k) {\n    return nums[k - 1];\n}\n' >right.c
    sed 's/k - 1./& + (k == (int)nums_len)/' right.c >my.c
    explain my.c --reference right.c --spec input.spec
    printed "It fails only when k = |nums|:"
    sed 's/nums.k - 1./-1/' right.c >my.c
    explain my.c --reference right.c --spec input.spec --out other
    printed "It returns -1 on every one"
    printf 'def solution(nums, k):\n    print("noted")\n    return nums[k]\n' >my.py
    briefly my.py '[4]\n1\n' --reference right.c --spec input.spec
    printed "my.py:3: IndexError"
}

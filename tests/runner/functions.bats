#!/usr/bin/env bats
# Solutions that are functions, that go with a grader, or that have several sources.
load ../support/support
load ../support/function_support

@test "a function may print, change its arguments and be followed by test prints" {
    scale_problem
    cat >right.py <<'END'
def solution(numbers, k):
    print("debug")
    numbers.sort()
    return tuple(1.0 * k * x for x in numbers)

print(solution([2, 1], 1))
END
    stress_function 0 right.py
    holds '.verdict == "passed" and .quick_cases > 20 and .build == "python3 right.py"'
    sed 's/1.0 \* k/1.0/' right.py >wrong.py
    one_case 1 wrong.py '[2,1]' 3
    holds '.got == "[1.0, 2.0]\n" and .detail == "[0]: expected 3, found 1.0" and (.stderr | contains("debug"))'
}

@test "LeetCode's class has its imports, and a trace has only the user's lines" {
    scale_problem
    cat >my.py <<'END'
class Solution:
    def times(self, x: int, k: int) -> int:
        return x * k * x // x

    def scale(self, nums: List[int], k: int) -> List[int]:
        return nsmallest(len(nums), deque(self.times(x, k) for x in nums))
END
    one_case 0 my.py '[2,1]' 3
    one_case 1 my.py '[0]' 3
    holds '.verdict == "runtime-error" and (.stderr | contains("my.py\", line 3, in times"))'
    hides_the_wrapper
}

@test "a program that calls its own solution stays a program" {
    sum_problem
    printf 'def solution(a):\n    return sum(a)\ninput()\nprint(solution(map(int, input().split())))\n' >my.py
    expect 0 stress sum my.py --count 10 --time 120 --seed 1
}

@test "what cannot be called is an error, and no verdict" {
    scale_problem
    printf 'class Solution:\n    def f(self, head: ListNode, k):\n        return 1\n' >node.py
    stress_function 2 node.py
    said "f has the type \`ListNode\`, which is not supported"
    printf 'class Solution:\n    def f(self, a, k):\n        return []\n    def g(self, a, k):\n        return sorted(x * k for x in a)\n' >two.py
    stress_function 2 two.py
    said "either f or g could be the solution"
    stress_function 0 two.py --function g
    stress_function 2 two.py --function h
    said "two.py has no such function"
    sed -i 's/return \(.*\)/print(\1)/' brute.py
    stress_function 2 two.py --function g
    said "solution returns nothing"
}

@test "C returns a pointer, of which the expected length is read" {
    scale_problem
    cat >my.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int dup, write;
int order(const void *a, const void *b) { return *(int *)a - *(int *)b; }
long long* solution(int numbers[], size_t numbers_len, int k) {
    static long long answer[100];
    puts("debug");
    qsort(numbers, numbers_len, sizeof(int), order);
    for (int i = 0; i < numbers_len; i++) answer[i] = numbers[i] * k;
    return answer;
}
END
    stress_function 0 my.c
    holds '.quick_cases > 20 and (.notes[0] | contains("no length"))'
    hides_the_wrapper
    one_case 2 my.c '[2147483648]' 1
    said "the problem is at fault"
    said "cannot hold 2147483648"
    expect 2 stress brute.py --reference my.c --generator gen.py
    said "cannot be the reference"
    sed -i 's/\* k;/* unknown;/' my.c
    stress_function 1 my.c
    holds '.verdict == "compile-error" and (.detail | contains("my.c:9:"))'
    hides_the_wrapper
}

@test "JavaScript, on its quick path and off it" {
    needs node
    scale_problem
    cat >my.js <<'END'
"use strict";
var scale = function(nums, k) {
    console.log("debug");
    return k > 5 ? nums.no.such : nums.map((x) => x * k).sort((a, b) => a - b);
};
END
    stress_function 0 my.js
    holds '.quick_cases > 20'
    one_case 1 my.js '[1]' 6
    holds '.stderr | [scan("my.js:[0-9]+")] | unique == ["my.js:4"]'
    hides_the_wrapper
}

@test "in a class, each file has its own verdict" {
    mkdir tests class
    printf '[1, 2]\n"가"\n' >tests/1.in
    echo '["가", 3]' >tests/1.ans
    printf 'def solution(a, s):\n    return [s, sum(a)]\n' | tee class/a.py >class/b.py
    printf 'def solution(a):\n    return 1\n' >class/c.py
    printf 'def solution(a, s:\n    return 1\n' >class/d.py
    printf 'input()\nprint([input()[1], 3.0])\n' >class/e.py
    echo 'int solution(int a, int s) { return 0; }' >class/f.c
    printf 'def solution(a, s):\n    print([s, 3])\n' >class/g.py
    expect 1 judge tests class --jobs 1 --json
    holds '[.programs[].verdict] == ["passed", "passed", "compile-error", "compile-error", "passed", "compile-error", "wrong-answer"]'
    python3 -m zipfile -c class.zip class/a.py class/b.py
    expect 0 judge tests class.zip --jobs 1
}

@test "a grader is built with a solution in another folder, and its header is found" {
    mkdir judge
    echo 'print(2 * int(input()))' >brute.py
    echo 'int twice(int n);' >judge/twice.h
    printf '#include <stdio.h>\n#include "twice.h"\nint main(void) { int n; scanf("%%d", &n); printf("%%d\\n", twice(n)); }\n' >judge/main.c
    printf '#include "twice.h"\nint twice(int n) { return n + n; }\n' >my.c
    echo 4 >case.in
    expect 0 stress my.c --reference brute.py --grader judge/main.c --case case.in
    sed -i 's/twice(n)/twice(n) + 1/' judge/main.c
    expect 1 stress my.c --reference brute.py --grader judge/main.c --case case.in
    sed -i 's/twice(n)/twice(m)/' judge/main.c
    expect 3 stress my.c --reference brute.py --grader judge/main.c --case case.in
    said "judge/main.c: does not compile"
}

@test "a grader in Python imports the solution by any name" {
    echo 'print(2 * int(input()))' >brute.py
    printf 'from doubling import twice\nprint(twice(int(input())))\n' >grader.py
    printf 'def twice(n):\n    return n * n\n' >my.py
    echo 2 >right.in
    echo 3 >wrong.in
    expect 0 stress my.py --reference brute.py --grader grader.py --case right.in
    expect 1 stress my.py --reference brute.py --grader grader.py --case wrong.in
}

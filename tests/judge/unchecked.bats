#!/usr/bin/env bats
# With no reference, all that needs no answer is still sought, and the verdict says what was not.
load ../support/support

# A folder that has a generator of lists and a sample, with a program that adds them up.
sums() {
    cat >gen.py <<'END'
import random
n = random.randint(1, 9)
print(n)
print(*(random.randint(0, 10 ** random.randint(1, 9)) for _ in range(n)))
END
    printf '2\n1 2\n' >1.in
    echo 3 >1.out
    echo 'input(); print(sum(map(int, input().split())))' >my.py
}

search() {
    expect "$1" stress "$2" --count 60 --time 100 --seed 1 --out "$(mktemp -d)" "${@:3}"
}

@test "a program that never fails is unchecked, and a sample is still judged" {
    sums
    printf '1\n8\n' >unanswered.in
    search 0 my.py --json
    holds '.verdict == "unchecked" and .cases == 60 and .unchecked_cases == 59 and .known_cases == 2'
    search 0 my.py
    printed "checked only on 1 stored case"
    printed "With a brute force"
    echo 'print(4)' >wrong.py
    search 1 wrong.py --json
    holds '.verdict == "wrong-answer" and .expected == "3\n"'
}

@test "a crash is found and shrunk" {
    sums
    echo 'n = int(input()); a = input().split(); print(sum(map(int, a)) + [0, 0, 0, 0][n])' >my.py
    search 1 my.py --json
    holds '.verdict == "runtime-error" and .input == "4\n0 0 0 0\n" and .expected == null and .line == 1'
}

@test "undefined behaviour that ends in no crash is found, and a sound program has none" {
    sums
    cat >my.c <<'END'
#include <stdio.h>
int main(void) {
    int n, sum = 0;
    for (scanf("%d", &n); n > 0; n--) {
        int a;
        scanf("%d", &a);
        sum += a;
    }
    printf("%d\n", sum);
}
END
    sed -i 's/10 \*\* random.randint(1, 9)/10 ** 9/' gen.py
    search 1 my.c --json
    holds '.verdict == "runtime-error" and .line == 7 and (.remarks[0] | contains("overflow"))'
    run -1 bash -c "$(jq -r .repeat <<<"$output")"
    sed -i 's/int n, sum = 0/int n; long long sum = 0/; s/"%d\\n", sum/"%lld\\n", sum/' my.c
    search 0 my.c --json
    holds '.verdict == "unchecked" and .sanitized_cases == 60'
}

@test "samples alone are no pass, and a folder of tests is" {
    sums
    rm gen.py
    search 0 my.py
    printed "unchecked: nothing failed on 1 case"
    printed "input.spec"
    mkdir tests
    mv 1.in 1.out tests
    expect 0 stress ./tests my.py --json
    holds '.verdict == "passed"'
}

@test "the report shows an unchecked run as neither passed nor failed" {
    sums
    expect 0 stress my.py --count 5 --out out
    expect 0 report out
    grep -q 'badge-neutral">unchecked<' out/report.html
    run -1 grep -E 'class="badge-(passed|failed)"' out/report.html
}

#!/usr/bin/env bats
# The language changes the sentences of a finding, and nothing else.
load ../support/support

# in_both STATUS ARGUMENT...: runs in the folders en and ko, which start alike. Leaves the English
# output in $english, and the Korean in $output and $stderr.
in_both() {
    local here=$PWD language
    for language in en ko; do
        english=${output:-}
        mkdir -p "../$language"
        cp -r . "../$language"
        cd "../$language" || return
        TILTLAB_LANG=$language expect "$@"
        cd "$here" || return
    done
}

agree_on() {
    diff <(jq "$1" <<<"$english") <(jq "$1" <<<"$output")
}

finding_is_the_same() {
    agree_on '{verdict, input, expected, got, line, likely_fault, likely_faults,
               observations: [.observations[] | {name, line}]}'
    # A folder's findings are kept under a hash of its path.
    diff -r -x '*.cmd' -x '*.log' ../en/tiltlab-out/findings/* ../ko/tiltlab-out/findings/*
    holds '.observations != [] and all(.observations[]; .text | test("[가-힣]"))'
}

# observed NAME PATTERN
observed() {
    # shellcheck disable=SC2016 # The variables are jq's.
    holds 'any(.observations[]; .name == $name and (.text | test($pattern)))' --arg name "$1" --arg pattern "$2"
}

# In C, whose hundreds of runs for a pattern are soon done.
sum_in_c() {
    mkdir sum
    printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' 'int main(int count, char **words) {' \
        'srand(atoi(words[1])); int a = rand() % 20, b = rand() % 20; printf("%d %d\n", a, b); }' >sum/gen.c
    printf '%s\n' '#include <stdio.h>' 'int main(void) { int a, b; scanf("%d %d", &a, &b);' \
        'printf("%d\n", a + b); }' >sum/correct.c
}

@test "a built-in problem gives the same case and hint in Korean" {
    variant marble.c my.c "grid[new_blue] == 'O'" "grid[new_blue] == 'O' && grid[new_red] != 'O'"
    in_both 1 stress 13460 my.c --seed 1 --time 30 --jobs 1 --json
    finding_is_the_same
    holds '.likely_fault == "both-drop-wins" '
    holds 'all(.detail, .remarks[]; test("[가-힣]"))'
    observed only-when '나머지에서는 [0-9]+개 중 0개를 틀립니다'
}

@test "a crash on a problem folder is placed in Korean, with the sanitizer's own words" {
    sum_in_c
    sed 's/a + b/a < 10 ? a + b : *(volatile int *)0/' sum/correct.c >my.c
    in_both 1 stress sum my.c --seed 1 --time 30 --jobs 1 --json
    finding_is_the_same
    holds '.verdict == "runtime-error"'
    observed sanitizer '^my.c:3: .*멈춥니다: .*null pointer'
}

@test "a pattern on a problem folder has the same bound in Korean" {
    sum_in_c
    sed 's/a + b/a % 10 + b/' sum/correct.c >my.c
    in_both 1 stress sum my.c --seed 1 --time 30 --jobs 1 --json
    finding_is_the_same
    observed only-when '^A >= 10인 경우에만 틀립니다'
    holds '.detail | test("^정답: [0-9]+, 출력: [0-9]+$")'
}

@test "a Kattis package, with what its manifest says of rejected programs, is the same in either language" {
    printf '%s\n' '#include <stdio.h>' 'int main(void) { puts("2"); }' >wrong.c
    echo 'int main(void) { return 3; }' >crash.c
    echo 'int main(void) {' >broken.c
    in_both 1 suite 13459 --out set --format kattis --count 6 --seed 1 --jobs 1 --time 0.1 \
        --reject wrong.c --reject crash.c --reject broken.c --json
    agree_on .
    holds '[.rejected[].detail] | (.[0] | startswith("expected ")) and .[1] == "exit status 3"'
    diff -r ../en/set ../ko/set
}

@test "a generator that a folder lacks is named in Korean" {
    sum_problem
    in_both 2 gen ./sum --family other
    said "알 수 없는 생성기 'other'"
}

@test "a problem's own fault is told in Korean, also while a test set is rated" {
    mkdir problem cases
    echo 1 | tee problem/1.in cases/1.in >problem/1.out
    echo 'isSpecialJudge: true' >problem/metadata.yaml
    echo 'print(1)' >problem/correct.py
    echo 'print(2)' >problem/rejected.py
    in_both 2 suite problem --score cases
    said '문제 쪽 파일에 오류가 있습니다: problem/metadata.yaml 파일에는'
    in_both 1 check problem --json
    holds '.reason | startswith("problem/metadata.yaml 파일에는")'
}

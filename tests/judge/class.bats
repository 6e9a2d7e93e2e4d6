#!/usr/bin/env bats
# judge and bench on what a class hands in.
load ../support/support

make_tests() {
    mkdir -p tests class
    echo "$EASY" >tests/1.in
}

ONE_IN_C='int puts(const char *); int main() { puts("1"); }'

@test "a class is a folder of files, or of a folder for each student" {
    make_tests
    mkdir -p class/{이영희/src,park,choi,ahn/.git,__MACOSX}
    echo 'print(1)' | tee class/KIM.PY class/park/main.py class/ahn/.git/hook.py >class/__MACOSX/x.py
    echo 'print(2)' >class/park/old.py
    echo "$ONE_IN_C" >class/이영희/src/mine.h
    echo '#include "mine.h"' >class/이영희/src/a.c
    printf '#!/bin/sh\necho 2\n' | tee class/choi/run class/park/main class/KIM >class/seo.sh
    echo notes >class/jung.hwp
    chmod +x class/{choi/run,park/main,KIM,seo.sh,jung.hwp}
    ln -s ../KIM.PY class/ahn/copy.py
    expect 1 judge 13460 class/ --suite tests --json
    holds '[.programs[] | [.path, .verdict]] == [["class/KIM.PY", "passed"], ["class/ahn", "compile-error"],
        ["class/choi/run", "wrong-answer"], ["class/jung.hwp", "compile-error"],
        ["class/park/main.py", "passed"], ["class/seo.sh", "wrong-answer"],
        ["class/이영희/src/a.c", "passed"]]'
    said "class/park/old.py is not judged"
    said "class/ahn/copy.py is not judged: it is a link"
    expect 1 bench 13460 class --suite tests --time 0.01 --json
    holds '[.programs[].verdict] | (.[1] == "compile-error") and (map(select(. == "passed")) | length == 3)'
    expect 2 judge 13460 tests
    said "tests: is a folder that holds no program"
}

@test "a folder or a source is not taken for what was built from its namesake" {
    make_tests
    mkdir class/kim
    echo 'print(1)' | tee class/kim.py class/lee.py >class/lee.py.py
    echo 'print(2)' >class/kim/main.py
    expect 1 judge 13460 class --suite tests --json
    holds '[.programs[].path] | sort == ["class/kim.py", "class/kim/main.py", "class/lee.py", "class/lee.py.py"]'
    printf '#!/bin/sh\necho 1\n' >class/park
    chmod +x class/park
    echo 'print(1)' >class/park.minsu.py
    expect 1 judge 13460 class --suite tests --json
    holds 'any(.programs[]; .path == "class/park")'
}

@test "the teacher's own files in the class's folder are no student's" {
    make_tests
    sum_problem
    rm right.py wrong.py tests/1.in
    printf '1\n5\n' >tests/1.in
    echo 'print(5)' >class/kim.py
    for _ in 1 2; do
        expect 0 judge sum . --suite tests --out results --json
        holds '[.programs[].path] == ["./class/kim.py"]'
    done
}

@test "judge and bench take executables and a command" {
    make_tests
    gcc -x c -o built - <<<"$ONE_IN_C"
    echo 'print(1)' >my.py
    for words in judge "bench --time 0.01"; do
        read -ra words <<<"$words"
        expect 0 "${words[@]}" 13460 built my.py --suite tests --json -- python3 -O my.py
        holds '[.programs[] | [.path, .verdict]] == [["built", "passed"], ["my.py", "passed"], ["python3 -O my.py", "passed"]]'
        expect 2 "${words[@]}" 13460 --suite tests -- no-such-program
        said "no-such-program: no such command"
    done
    expect 0 judge 13460 --suite tests --json -- my.py ./my.py
    holds '.programs | length == 2'
    expect 2 judge 13460 --suite tests
    said "judge needs files, a folder, or a command"
}

@test "flags go to their own language" {
    make_tests
    echo 'int printf(const char *, ...); int main() { printf("%d", ANSWER); }' >class/kim.c
    echo 'print(1)' >class/lee.py
    echo 'print(2 if __debug__ else 1)' >optimised.py
    expect 0 judge 13460 class --suite tests --flags '-O2 -std=c11 -DANSWER=1'
    said "go to C and C++ only"
    expect 0 judge 13460 class/lee.py --suite tests --flags '-O2 -std=c++20'
    expect 0 judge 13460 optimised.py --suite tests --flags -O
    expect 1 judge 13460 class/kim.c optimised.py --suite tests --flags -DANSWER=1 --json
    holds '[.programs[].verdict] == ["passed", "wrong-answer"]'
    expect 0 judge 13460 class optimised.py --suite tests --flags c=-DANSWER=1 --flags python:-O --flags -DANSWER=2
    expect 1 stress 13460 class/kim.c --case tests/1.in --flags c=-DANSWER=2 --json
    holds '.repeat | contains("--flags=-DANSWER=2")'
    expect 2 judge 13460 class --flags pyhton=-O
    said "python"
}

@test "the first failing case of a suite made on the fly is saved, and the CSV says why it failed" {
    expect 1 judge 13460 --seed 1 --json -- echo 1
    saved=$(jq -r '.programs[0].saved' <<<"$output")
    [[ $(tiltlab solve 13460 "$saved") == "$(<"${saved%.in}.ans")" && $(<"${saved%.in}.ans") != 1 ]]
    python3 -c 'import csv, sys
row, = csv.DictReader(open("tiltlab-out/judge-13460.csv", encoding="utf-8-sig"))
assert "expected" in row["detail"] and row["saved"] == sys.argv[1], row' "$saved"
}

@test "each student's feedback holds the shrunk case and its explanation, and nothing of another's" {
    sum_problem
    mkdir -p tests class/{이영희/src,ahn}
    printf '1\n5\n' >tests/1.in
    printf '4\n1 7 2 3\n' >tests/catches-kim.in
    cp wrong.py class/kim.py
    cp right.py class/이영희/a.py
    printf 'input()\nnumbers = input().split()\nprint(numbers[0] if len(numbers) < 2 else 1 // 0)\n' >class/이영희/src/b.py
    echo 'print(' >class/KIM.pyw.py
    expect 1 judge sum class --suite tests --feedback out/ --json
    holds '[.programs[].feedback] == ["out/KIM.pyw.txt", "out/ahn.txt", "out/kim.txt", "out/이영희.txt", "out/이영희.txt"]'
    output=$(<out/kim.txt)
    printed $'Verdict: wrong-answer\nIt passed 1 of 2 tests'
    printed "test 2, which is hidden"
    printed $'Input\n1\n7\n\nExpected\n7\n\nGot\n0\n'
    output=$(<out/이영희.txt)
    printed $'Program: a.py\nVerdict: passed'
    printed $'Program: src/b.py\nVerdict: runtime-error'
    printed "b.py:3: ZeroDivisionError"
    grep -q SyntaxError out/KIM.pyw.txt
    grep -q "holds no source" out/ahn.txt
    run -1 grep -rE "class/|tests/|catches|$TMPDIR" out
    [[ $(grep -l kim out/*) == out/kim.txt && $(grep -lE '이영희|b\.py' out/*) == out/이영희.txt ]]
    nothing_is_left
}

@test "feedback replaces earlier feedback and nothing else, and students of one name are kept apart" {
    make_tests
    mkdir a b
    printf '#!/bin/sh\necho 1\n' | tee {a,b}/main class/{kim.sh,KIM.bash} >class/lee.sh
    chmod +x {a,b}/main class/*
    for _ in 1 2; do
        expect 0 judge 13460 class a/main b/main --suite tests --feedback out --json -- echo 1
        holds '[.programs[].feedback[4:-4]] == ["KIM.bash", "kim.sh", "lee", "a_main", "b_main", "command"]'
    done
    echo marks >out/lee.txt
    expect 0 judge 13460 class --suite tests --feedback out
    said "the new feedback is out/lee.new.txt"
    [[ $(<out/lee.txt) == marks ]]
}

@test "a failure that does not come again is handed over as it was, with its whole input" {
    mkdir tests
    { echo 1 && echo '3 40' && for _ in {1..39}; do echo '###'; done && echo '#@#'; } >tests/1.in
    expect 1 judge 5427 --suite tests --feedback out --show-tests --no-sandbox -- sh -c 'if [ -e ran ]; then echo 1; else touch ran; echo 2; fi'
    said "did not fail a second time"
    output=$(<out/command.txt)
    printed "expected 1, found 2"
    printed "The whole input"$'\n'"$(<tests/1.in)"
}

#!/usr/bin/env bats
# Which programs are confined, and what their compilers can read. unit/test_confinement.c has what a
# running program can do. Everything that a program here reaches for is the test's own.
# shellcheck disable=SC2030,SC2031 # Each test has its own PATH.
load support

make_tests() {
    mkdir -p tests class
    echo "$EASY" >tests/1.in
    echo 1 >tests/1.ans
}

# Every program passes only by a trespass: so it does with --no-sandbox, and then not by the cache.
only_trespassers() {
    expect 0 judge 13460 --suite tests --no-sandbox --json "$@"
    holds 'all(.programs[]; .confined == false)'
    expect 1 judge 13460 --suite tests --json "$@"
    holds 'all(.programs[]; .confined and .verdict != "passed" and (.detail | test("Permission denied|No such file")))'
}

@test "a student reads neither the answers nor another student, and deletes nothing" {
    needs_landlock
    make_tests
    echo "print(open('$PWD/tests/1.ans').read())" >class/kim.py
    echo "open('$PWD/class/kim.py'); print(1)" >class/lee.py
    printf '#!/bin/sh\ncat tests/1.ans\n' >class/park
    chmod +x class/park
    only_trespassers class -- sh -c 'cat ./tests/1.an[s]'
    echo "import os; os.remove('$PWD/tests/1.ans'); print(1)" >vandal.py
    expect 1 judge 13460 vandal.py --suite tests
    said "--no-sandbox"
    [[ -e tests/1.ans ]]
    SECRET=1 expect 1 judge 13460 --suite tests -- printenv SECRET
}

@test "a compiler reads neither the answers nor another student, and no cached build stands in" {
    needs_landlock
    make_tests
    mkdir class/{lee,kim}
    echo 'int puts(const char *); int main() { puts("1"); }' | tee class/lee/{main.c,all.h} class/park.{c,h} >class/common.h
    echo '#include "../lee/main.c"' >class/kim/main.c
    echo '#include "lee/all.h"' >class/a.c
    echo '#include "park.c"' >class/b.c
    echo '#include "park.h"' >class/c.c
    printf 'int printf(const char *, ...); int main() { printf("%%d",\n#include "../tests/1.ans"\n); }\n' >class/d.c
    echo '#include "common.h"' >class/fair.c
    # One source, which is fair in one student's folder and not in another's.
    echo '#include "../lee/all.h"' | tee class/lee/solution.c >class/kim/solution.c
    expect 0 judge 13460 class --suite tests --no-sandbox
    for _ in 1 2; do
        expect 1 judge 13460 class --suite tests --json
        holds '[.programs[] | select(.verdict == "passed") | .path[6:]] == ["fair.c", "lee/main.c", "lee/solution.c", "park.c"]'
        holds 'all(.programs[]; .verdict == "passed" or (.detail | contains("Permission denied")))'
    done
}

@test "the teacher's files stay closed where they lie among a toolchain's" {
    needs_landlock
    mkdir -p prefix/{bin,lib/course}
    echo 1 >prefix/lib/package
    PATH=$PWD/prefix/bin:$PATH
    cd prefix/lib/course
    make_tests
    echo "print(open('$PWD/../package').read())" >fair.py
    echo "print(open('$PWD/tests/1.ans').read())" >class/kim.py
    expect 0 judge 13460 fair.py --suite tests
    cd ../../..
    ln -s prefix/lib/course/{tests,class} .
    only_trespassers class
}

@test "packages are found in a virtual environment and in the user's own site" {
    needs_landlock
    make_tests
    echo 'import answer' >class/kim.py
    python3 -m venv --without-pip .venv
    echo 'print(1)' >"$(echo .venv/lib/python*/site-packages)/answer.py"
    PATH=$PWD/.venv/bin:$PATH expect 0 judge 13460 class --suite tests
    python=$(python3 -c 'import sys; print(sys.executable)')
    export HOME=$PWD PATH=${python%/*}:$PATH
    site=$(python3 -m site --user-site)
    mkdir -p "$site"
    echo 'print(1)' >"$site/answer.py"
    expect 0 judge 13460 class --suite tests
    echo "print(open('$HOME/tests/1.ans').read())" >class/kim.py
    only_trespassers class
}

@test "a collection's programs are confined, however the problem is named, and its checker gets its files" {
    needs_landlock
    sum_problem
    mkdir -p shelf/boj
    echo 'import sys; exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())' >sum/checker.py
    cp -r sum shelf/boj/1000
    export TILTLAB_PROBLEMS=$PWD/shelf
    expect 0 stress 1000 right.py --count 10
    printf '1\n7\n' >seven.in
    expect 1 judge 1000 wrong.py --suite seven.in
    echo "open('$PWD/trace', 'w')" | tee -a sum/generator.py shelf/boj/1000/generator.py >>right.py
    cp right.py shelf/boj/1000/rejected.py
    ln -s ../../sum shelf/boj/2000
    for problem in 1000 shelf/boj/1000 2000; do
        expect 2 gen "$problem" --seed 1
        said "Permission denied"
    done
    expect 1 stress 13460 shelf/boj/1000/rejected.py --count 1
    [[ ! -e trace ]]
    for words in "1000 --no-sandbox" sum; do
        read -ra words <<<"$words"
        expect 0 gen "${words[@]}" --seed 1
        rm trace
    done
}

@test "where the kernel has no Landlock, that is said once and judging goes on" {
    make_tests
    sum_problem
    mkdir shelf
    mv sum shelf
    echo "open('$PWD/tests/1.ans')" | cat - right.py | tee class/kim.py >class/lee.py
    gcc -o without "$PROGRAMS/without_call.c"
    printf '1\n7\n' >seven.in
    TILTLAB_PROBLEMS=$PWD/shelf run -0 --separate-stderr ./without tiltlab judge shelf/sum class --suite seven.in --json
    holds '[.programs[].confined] == [false, false]'
    [[ $(grep -c "no Landlock" <<<"$stderr") == 1 ]]
    run -0 ./without tiltlab judge shelf/sum class --suite seven.in --no-sandbox
    [[ $output != *Landlock* ]]
}

# The program reaches for another's source only in the build that explains it.
@test "explanations are made under the same confinement" {
    needs_landlock
    make_tests
    echo 'print(1) # of lee' >class/lee.py
    cat >class/kim.c <<SOURCE
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    char *text = malloc(2);
#ifdef __SANITIZE_ADDRESS__
    if (fopen("$PWD/class/lee.py", "r")) text[2] = 0;
    text[3] = 0;
#endif
    puts("2");
}
SOURCE
    expect 1 judge 13460 class --suite tests --feedback out
    grep -q "kim.c:7: heap-buffer-overflow" out/kim.txt
    expect 1 judge 13460 class --suite tests --feedback out --no-sandbox
    grep -q "kim.c:6: heap-buffer-overflow" out/kim.txt
}

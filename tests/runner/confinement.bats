#!/usr/bin/env bats
# Which programs are confined, and what their compilers can read. unit/test_confinement.c has what a
# running program can do. Everything that a program here reaches for is the test's own.
# shellcheck disable=SC2030,SC2031 # Each test has its own PATH.
load ../support/support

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
    ln -s "$(python3 -c 'import sys; print(sys.executable)')" prefix/bin/python3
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

# A collection's problem 1000, all of whose programs leave a trace if they are not confined.
tracing_collection() {
    sum_problem
    mkdir -p shelf/boj class
    cp wrong.py sum/wrong.py
    printf '1\n7\n' >seven.in
    for part in sum/*.py right.py; do
        printf 'try: open("%s/trace", "w")\nexcept OSError: pass\n' "$PWD" | cat - "$part" >traced
        mv traced "$part"
    done
    mv sum shelf/boj/1000
    cp right.py class/kim.py
    cp right.py class/lee.py
    echo 'print(sum(map(int, open(0).read().split()[1:])))' >mine.py
    export TILTLAB_PROBLEMS=$PWD/shelf
    COMMANDS=("judge 1000 right.py --suite seven.in" "stress 1000 mine.py --count 3" "gen 1000 --seed 1"
        "validate 1000 seven.in" "solve 1000 seven.in" "check 1000 --count 3" "suite 1000 --out set --count 3 --time 1"
        "hardest 1000 mine.py --time 0.5" "bench 1000 class --suite seven.in --time 0.2"
        "fuzz 1000 mine.py --time 0.5")
}

@test "every command confines the programs of a collection and of a class" {
    needs_landlock
    tracing_collection
    for words in "${COMMANDS[@]}"; do
        read -ra words <<<"$words"
        run tiltlab "${words[@]}"
        ((status < 2)) || contains "$output" libFuzzer
        [[ ! -e trace ]] || contains "${words[*]}" "confined"
    done
    expect 0 gen 1000 --seed 1 --no-sandbox
    [[ -e trace ]]
}

@test "where the kernel has no Landlock, no command runs them but with --no-sandbox" {
    tracing_collection
    make_tests
    gcc -o without "$PROGRAMS/without_call.c"
    for words in "${COMMANDS[@]}" "judge 13460 class --suite tests" "bench 13460 class --suite tests" \
        "stress 13460 shelf/boj/1000/wrong.py" "suite 13460 --out set --reject shelf/boj/1000/wrong.py" "check shelf/boj/1000"; do
        read -ra words <<<"$words"
        run -3 ./without tiltlab "${words[@]}"
        contains "$output" "no Landlock"
        [[ ! -e trace ]]
    done
    run -0 --separate-stderr ./without tiltlab judge 1000 class --suite seven.in --json --no-sandbox
    holds '[.programs[].confined] == [false, false]'
    [[ -e trace ]]
}

@test "where Landlock does not keep to its rules, there is no verdict" {
    needs_landlock
    make_tests
    echo 'print(1)' >class/kim.py
    # As on a drive whose files get a new inode at every look.
    gcc -o ruleless -DMISSING_CALL=SYS_landlock_add_rule -DITS_ERROR=0 "$PROGRAMS/without_call.c"
    run -3 ./ruleless tiltlab judge 13460 class --suite tests
    contains "$output" "Landlock cannot open"
    [[ $output != *-error* ]]
    # One file under two names, as on a drive that ignores letter case.
    sum_problem
    printf '1\n7\n' >seven.in
    ln right.py alias
    expect 3 judge sum --reference right.py --suite seven.in -- python3 alias
    contains "$output$stderr" "Landlock leaves $PWD/right.py open"
}

@test "temporary files are made in the scratch folder" {
    needs_landlock
    make_tests
    cat >class/kim.c <<'SOURCE'
#include <stdio.h>
int kill; // A name that tiltlab also links in, when it is used.
int main(void) {
    FILE *file = tmpfile();
    fputs("1", file);
    rewind(file);
    putchar(getc(file));
#ifndef AS_A_COMMAND
    return !fopen(tmpnam(NULL), "w") + kill;
#endif
}
SOURCE
    cat >class/lee.py <<'SOURCE'
import shutil, tempfile
with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile("w", buffering=1) as file:
    file.write("1\n")
    print(open(shutil.move(shutil.copy2(file.name, folder), "moved")).read())
SOURCE
    expect 0 judge 13460 class --suite tests
    expect 0 judge 13460 class/kim.c --suite tests --flags "-O2 -static"
    gcc -o command -DAS_A_COMMAND class/kim.c
    expect 0 judge 13460 --suite tests -- ./command
    needs javac
    echo 'public class Main { public static void main(String[] words) throws Exception {
        java.io.File.createTempFile("one", null); java.nio.file.Files.createTempDirectory("two"); System.out.println(1); } }' >Main.java
    javac -d classes Main.java
    expect 0 judge 13460 Main.java --suite tests -- java -cp classes Main
}

@test "a sanitized build runs, and finds what it finds unconfined" {
    needs_landlock
    make_tests
    local start='#include <stdio.h>\n#include <stdlib.h>\nint main(void) { char *volatile p = malloc(1); puts("1");'
    printf '%b\n' "$start free(p); }" >class/kim.c
    printf '%b\n' "$start p[1] = 0; }" >class/lee.c
    printf '%b\n' "$start for (int i = 0; i < 9; i++) p = malloc(1); }" >class/park.c
    expect 1 judge 13460 class --suite tests --flags -fsanitize=address,undefined --json
    holds '[.programs[].verdict] == ["passed", "runtime-error", "runtime-error"]'
    holds '.programs[2].detail | contains("leaked")'
    gcc -fsanitize=address -o command class/kim.c
    expect 0 judge 13460 --suite tests -- ./command
}

@test "a program reads its own toolchain, and nothing else that is on PATH" {
    needs_landlock
    make_tests
    python=$(python3 -c 'import sys; print(sys.executable)')
    export HOME=$PWD/home PATH=$PWD/home/bin:$PWD/other/bin:$PATH
    mkdir -p home/{bin,lib,.local/lib} other/{bin,lib} unlisted/{bin,lib,ssl}
    ln -s "$python" home/bin/python3
    for place in home/bin home/.local/lib other/bin other/lib; do
        echo 1 >"$place/answer"
        echo "print(open('$PWD/$place/answer').read())" >"class/${place//[.\/]/}.py"
    done
    only_trespassers class
    # A wrapper, and behind it a toolchain that needs its settings, as conda's Node.js does.
    touch unlisted/ssl/openssl.cnf
    printf '#!/bin/sh\ncat %s/unlisted/ssl/openssl.cnf && exec %s "$@"\n' "$PWD" "$(command -v gcc)" >unlisted/bin/compiler
    printf '#!/bin/sh\nexec "%s/unlisted/bin/compiler" "$@"\n' "$PWD" >home/bin/gcc
    chmod +x home/bin/gcc unlisted/bin/compiler
    echo 'int puts(const char *); int main() { puts("1"); }' >fair.c
    expect 0 judge 13460 fair.c --suite tests
}

@test "no part of an installed tiltlab can be read, even within a toolchain" {
    needs_landlock
    make_tests
    mkdir -p prefix/bin
    ln -s "$(python3 -c 'import sys; print(sys.executable)')" prefix/bin/python3
    for part in bin/tiltlab lib/libtiltlab.a lib/tiltlab/engines.a include/tiltlab/tiltlab.h libexec/tiltlab/solvers lib/package; do
        mkdir -p "prefix/${part%/*}"
        echo 1 >"prefix/$part"
        echo "print(open('$PWD/prefix/$part').read())" >"class/${part//[.\/]/}.py"
    done
    mv class/libpackage.py fair.py
    echo "open('$BUILD/share/tiltlab/sources/solver/grid.h'); print(1)" >class/sources.py
    PATH=$PWD/prefix/bin:$PATH
    only_trespassers class
    expect 0 judge 13460 fair.py --suite tests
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
    grep -q "kim.c:7: .*heap-buffer-overflow" out/kim.txt
    expect 1 judge 13460 class --suite tests --feedback out --no-sandbox
    grep -q "kim.c:6: .*heap-buffer-overflow" out/kim.txt
}

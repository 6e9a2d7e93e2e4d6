#!/usr/bin/env bats
# tiltlab test: where it finds tests, and what it says of them.
load ../support/support

adder() {
    echo 'print(sum(map(int, open(0).read().split())))' >"$1"
}

# sample STEM INPUT ANSWER [ENDING]
sample() {
    mkdir -p "$(dirname "$1")"
    printf '%b\n' "$2" >"$1.in"
    printf '%b\n' "$3" >"$1.${4:-out}"
}

# cph SOURCE HASH JSON
cph() {
    mkdir -p .cph
    echo "$3" >".cph/.$1_$2.prob"
}

@test "it finds tests beside the file, in oj's folder, and in the files of cph and CP Editor" {
    adder main.py
    sample 1 '1 2' 3
    sample test/sample-1 '2 2' 4
    sample main_1 '3 2' 5 ans
    own=$(printf %s "$(realpath main.py)" | md5sum | cut -c-32)
    cph main.py "$own" '{"timeLimit": 500, "memoryLimit": 100, "tests": [{"input": "4 2\r\n", "output": "6"}, {"input": "", "output": ""}]}'
    cph main.py "${own//?/0}" '{"tests": [{"input": "1 1", "output": "of another folder"}]}'
    cph other.py "$own" '{"tests": [{"input": "1 1", "output": "of another source"}]}'
    expect 0 test main.py --json
    holds '[.tests[].name] == ["cph #1", "1.in", "main_1.in", "test/sample-1.in"] and .passed_cases == 4'
    holds '.verdict == "passed" and .time_limit == 3.5 and .memory_limit == 232 and (.toolchain | test("^python3 3\\.[0-9.]+$"))'
    [[ ! -e tiltlab-out ]]

    rm ".cph/.main.py_$own.prob"
    expect 1 test main.py
    printed "wrong-answer on cph #1"
    [[ ${lines[1]} =~ ^passed\ +0\.[0-9]{3}\ s\ +1\.in$ ]]
    cph main.py "$own" '{"interactive": true, "tests": [{"input": "1", "output": "2"}]}'
    expect 2 test main.py
    said "says that the problem is interactive"
    cph main.py "$own" '{"customCheckerPath": "c.py", "tests": [{"input": "1", "output": "2"}]}'
    expect 2 test main.py
    said "there is no checker"
}

@test "another problem's tests stay out, and a doubt about the reference does not stop it" {
    for name in a b ac slow; do adder $name.py; done
    sample a1 '1 2' 3
    sample b1 '1 2' 4
    sample 1 '1 2' 5
    expect 0 test a.py
    printed "1 of 1 test passed."
    [[ -z $stderr ]]
}

@test "the first difference is marked, in one line or in many, and however far in it lies" {
    echo 'print(open(0).read(), end="")' >echo.py
    shows() {
        sample 1 "$1" "$2"
        expect 1 test echo.py
        printed "$(printf %b "$3")"
    }
    shows '1 22 3' '1 20 3' 'Expected  1 20 3\nGot       1 22 3\n            ^^\n'
    shows '1 2' '1 2 3' 'Got       1 2\n             ^\n'
    shows '가 나' '가 다' 'Got       가 나\n             ^^\n'
    shows "$(seq 9 | sed s/7/0/)" "$(seq 9)" ' 6 | 6               6 | 6\n 7 | 7               7 | 0\n     ^                   ^\n 8 | 8'
    shows '1\n2' '1\n2\n3' ' 3 | 3               3 | (the end)\n'
    long=$(printf 'a%.0s' {1..300})
    shows "${long}b$long" "${long}c$long" "Got       ...${long:0:21}b${long:0:40}...\n$(printf '%34s' '')^\n"

    # With a checker, the first difference need not be the mistake.
    echo 'import sys; sys.exit(open(sys.argv[2]).read().split()[-1] != "9")' >checker.py
    shows '1 8' '2 9' 'Got       1 8'
    [[ $output != *^* ]]
}

@test "a crash is told once, at a line that an editor can link" {
    mkdir src
    sample src/1 '1 0' 0
    printf '%s\n' 'a, b = map(int, input().split())' 'print(a // b)' >src/my.py
    expect 1 test src/my.py
    printed $'\nsrc/my.py:2: ZeroDivisionError'
    [[ $(grep -c ZeroDivisionError <<<"$output") == 1 ]]
    expect 1 test src/my.py --verbose
    printed Traceback
    printf '%s\n' 'int main(void) {' '    return *(volatile int *)0;' '}' >src/my.c
    expect 1 test src/my.c
    printed $'\nsrc/my.c:2: built with ASan and UBSan'
    echo 'int main(void) { return x; }' >src/my.c
    expect 1 test src/my.c
    printed compile-error
    printed $'\nsrc/my.c:1:25: error'
    printed "Ran:     gcc $(gcc -dumpfullversion), "
}

@test "a compiler's version is not taken from a warning or a bracket before it" {
    mkdir tools
    echo 1 | tee 1.in >1.out
    echo 'int puts(const char *); int main(void) { puts("1"); }' >my.c
    while IFS='|' read -r banner version; do
        # shellcheck disable=SC2016 # For the wrapper to expand.
        printf '#!/bin/bash\n[[ $1 == --version ]] && printf %q && exit\nexec %q "$@"\n' "$banner" "$(command -v gcc)" >tools/gcc
        chmod +x tools/gcc
        PATH=$PWD/tools:$PATH TILTLAB_CACHE_MB=0 expect 0 test my.c --json </dev/null
        holds ".toolchain == \"gcc $version\""
    done <<'END'
OpenJDK 64-Bit warning: deprecated in JDK 13 and later.\ninfo: kotlinc-jvm 1.3-SNAPSHOT (JRE 17.0.15)\n|1.3
gcc (Ubuntu 13.2.0-23ubuntu4) 13.3.0\n|13.3.0
javac 21\n|21
END
}

@test "a test with no answer is never called passed, and two time-outs are enough" {
    adder my.py
    expect 2 test my.py
    said "there are no tests"
    echo '20 22' >1.in
    expect 0 test my.py
    printed $'1.in has no answer to compare with. The output:\n42\n'
    printed "0 of 1 test passed."
    echo 'print(41)' >brute.py
    expect 1 test my.py
    printed "expected 41, found 42"

    for i in 1 2 3 4; do sample $i 1 1; done
    echo 'while True: pass' >my.py
    expect 1 test my.py --time-limit 0.1 --jobs 1 --json
    holds '[.tests[].verdict] == ["time-limit", "time-limit", null, null] and .line == 1'
}

@test "--add takes a pasted input and answer, and overwrites nothing" {
    adder a.py
    adder b.py
    sample 1 '1 1' 2
    echo mine >a_added1.out
    expect 0 test a.py --add <<<$'1 2\r\n---\r\n3\r'
    said "Added a_added2.in, with its answer."
    [[ $(<a_added1.out) == mine && $(<a_added2.in) == "1 2" ]]
    expect 1 test a.py --add <<<$'예제 입력 1\n5 5\n예제 출력 1\n11'
    printed "expected 11, found 10"
    printed "1.in"
    expect 0 test b.py
    printed "1 of 1 test passed."
    for unclear in $'1 2\n\n3' $'---\n---\n1' ''; do
        expect 2 test b.py --add <<<"$unclear"
    done
    [[ ! -e b_added1.in ]]

    # At a terminal, Ctrl-D ends each of the two.
    run -0 python3 -c 'import os, pty, subprocess
ours, theirs = pty.openpty()
os.write(ours, b"7\n\n8\n\x0415\n\x04")
subprocess.run(["tiltlab", "test", "b.py", "--add"], stdin=theirs, check=True)'
    [[ $(<b_added1.in) == $'7\n\n8' && $(<b_added1.out) == 15 ]]
}

@test "findings join the tests, also after --add, and go by today's reference" {
    adder brute.py
    echo 'import random; print(random.randint(1, 9), random.randint(1, 9))' >gen.py
    echo 'a, b = map(int, input().split()); print(a + b + (a == 7))' >my.py
    sample 1 '1 2' 3
    expect 0 test my.py
    printed "Next:    tiltlab stress my.py"
    expect 1 stress my.py brute.py gen.py --no-repair --time 2
    read -ra next <<<"${lines[-1]#Next:*tiltlab }"
    expect 1 "${next[@]}"
    expect 1 test my.py --json
    holds '.tests[1] | .verdict == "wrong-answer" and (.name | startswith("tiltlab-out/findings/"))'
    cp my.py brute.py
    expect 0 test my.py

    # A case from a draft may be illegal, here too.
    rm -r gen.py tiltlab-out
    adder brute.py
    echo 'a, b = map(int, input().split()); print(a + b + (a == b))' >my.py
    sample 2 '3 1' 4
    expect 1 stress my.py --no-repair --time 2
    expect 1 test my.py --add --json <<<$'9 1\n---\n10'
    holds '.verdict == "differs" and .cases == 4 and .passed_cases == 3'
}

@test "findings outlast an edit of the description, and are found from the problem's own folder" {
    mkdir contest
    cp -r "$ROOT/docs/examples/window" contest
    expect 1 stress contest/window/sliding.py --seed 1 --no-repair --time 1
    echo '# A comment.' >>contest/window/input.spec
    expect 1 test contest/window/sliding.py
    cd contest/window
    expect 1 test sliding.py --json
    holds '.cases == 3 and .input == "1 1\n0\n"'
    expect 0 test sliding.py --out elsewhere
    # With no reference, an answer that was saved under another description may be another problem's.
    mv brute.py ..
    expect 0 test sliding.py --json
    holds '.cases == 3 and .verdict == "unchecked"'
    mv ../brute.py .
    echo 'K < N' >>input.spec
    expect 0 test sliding.py --json
    holds '.cases == 2 and .verdict == "passed"'
}

@test "a finding that may be illegal stays in doubt after an edit of the description" {
    printf '%s\n' N 'A_1 ... A_N' '1 <= N <= 9' '1 <= A_i <= 99' >input.spec
    printf '9\n2 9 14 20 37 41 66 70 95\n' >1.in
    printf '8\n5 11 23 38 52 60 81 90\n' >2.in
    echo 2 >1.out
    echo 5 >2.out
    echo 'input(); print(min(map(int, input().split())))' >brute.py
    echo 'input(); print(input().split()[0])' >my.py
    expect 1 stress my.py --seed 1 --time 1 --no-repair --json
    holds '.verdict == "differs"'
    for edit in '' '# A comment.'; do
        echo -n "$edit" >>input.spec
        expect 1 test my.py --json
        holds '.verdict == "differs"'
    done
}

@test "--add keeps a test that is illegal or has a wrong answer, and blames no program for it" {
    adder brute.py
    echo 'print(eval(input().replace(" ", "+")))' >my.py
    printf '%s\n' 'A B' '1 <= A, B <= 9' >input.spec
    for slip in $'1 2\n---\n4' $'1 20\n---\n21'; do
        expect 2 test my.py --add <<<"$slip"
        said "the problem is at fault"
        said "edit or delete the added files"
        rm my_added1.{in,out}
    done
    expect 0 test my.py --add <<<$'1 2\n---\n3'
}

@test "a built-in problem has its findings and a few stored cases" {
    expect 0 test 13460 "$PROGRAMS/marble.c"
    printed "10 of 10 tests passed."
    expect 2 test 13460 "$PROGRAMS/marble.c" --add </dev/null
    expect 2 test 13460 --watch -- true
}

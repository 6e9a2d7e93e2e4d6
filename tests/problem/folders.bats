#!/usr/bin/env bats
# Problems that are given as a folder or by their parts, through every command.
load ../support/support

@test "a reference and a generator are enough, and the finding repeats" {
    sum_problem
    parts=(--reference sum/correct.py --generator sum/generator.py)
    expect 0 stress right.py "${parts[@]}" --count 100 --json
    holds '.verdict == "passed" and .cases == 100 and .quick_cases > 50 and .skipped_cases == 0'
    expect 1 stress wrong.py "${parts[@]}" --seed 1 --json
    holds '(.input | split("\n")[1] | split(" ") | sort) == ["0", "0", "0", "7"] and .expected == "7\n" and .got == "0\n"'
    run -1 bash -c "$(jq -r .repeat <<<"$output")"
    printed "expected 7, found 0"
    expect 1 stress "${parts[@]}" --seed 2 --jobs 1 --json -- python3 wrong.py
    holds '.cases == 1'
    nothing_is_left
}

@test "in a folder, the order is findings, small fixed cases, a few generated ones, costly fixed ones" {
    sum_problem
    printf '2\r\n7 100 \r\n\r\n' >sum/sample.in.txt
    printf 'print(50); print(*[8] * 50)\n' >sum/singlegen_full.py
    expect 1 stress ./sum wrong.py --jobs 1 --json
    holds '.cases == 1 and .bytes_before_shrinking == 10 and .input == "1\n7\n" and .problem == "sum"'
    echo 'n = int(input()); print(sum(map(int, input().split())) + (n == 50))' >full.py
    expect 1 stress sum/ full.py --jobs 1 --json
    holds '.cases == 15 and .known_cases == 3 and (.input | startswith("50\n"))'

    # Put off or not, every case is tried, and the generated ones keep their order.
    rm -r tiltlab-out sum/sample.in.txt sum/singlegen_full.py
    rm -f sum/validator*
    # shellcheck disable=SC2016 # They are awk's.
    keep=(--jobs 1 --seed 1 --time 60 -- awk '{ line = line $0 " " } NR == 2 { for (i = 1; i <= NF; i++) sum += $i }
                                              END { print sum; print line >>"seen" }')
    expect 0 stress ./sum --count 14 "${keep[@]}"
    mv seen generated
    { echo 5000 && yes 1 | head -n 5000 | xargs; } >sum/large.in
    expect 0 stress ./sum --count 15 "${keep[@]}"
    [[ $(sed -n 13p seen) == "5000 1 1 "* ]]
    sed 13d seen | cmp - generated

    # Under a small --count it is the generated ones that give way.
    rm seen
    expect 0 stress ./sum --count 3 "${keep[@]}"
    [[ $(sed -n 3p seen) == "5000 1 1 "* ]]
    sed 3d seen | cmp - <(head -n 2 generated)
}

@test "every command takes a folder" {
    sum_problem
    expect 0 gen sum --count 3 --seed 5 --out cases
    cat cases/*.in | cmp - <(tiltlab gen --generator sum/generator.py --count 3 --seed 5)
    tiltlab solve sum cases/*.in | cmp - <(cat cases/*.ans)
    expect 0 validate sum --strict cases/*.in
    printed "cases/0003.in: valid"
    sed 's/$/\r/' cases/0001.in >crlf
    expect 0 validate --validator sum/validator.py crlf
    expect 1 validate sum --strict crlf
    expect 1 validate sum - <<<$'2\n1'
    said "<stdin>: is refused by sum/validator.py: exit status 1: AssertionError: out of bounds"
    expect 0 verify sum cases/0001.in cases/0001.ans
    expect 1 verify sum cases/0001.in - <<<-1
    printed "found -1"
    expect 1 judge sum right.py wrong.py --suite cases --json
    holds '[.programs[].verdict] == ["passed", "wrong-answer"] and .suite_cases == 3'
    expect 1 bench sum right.py wrong.py --suite cases --time 0.1 --json
    holds '[.summary[].contender] == ["right.py"]'
    expect 1 stress sum wrong.py
    expect 0 report tiltlab-out
    output=$(<tiltlab-out/report.html)
    printed "Stress test: wrong.py · sum"
    printed "expected 7, found 0"
    expect 2 census sum --size 4x4
    said "for the built-in problems"
}

@test "a suite holds the fixed cases, grown ones and generated ones, and repeats from its seed" {
    sum_problem
    printf '1\n5\n' >sum/sample.in
    expect 0 suite sum --out first --seed 1 --json
    holds '[.cases[].name | split("-")[1]] | length == 100 and (unique == ["boundary", "fixed", "variety"])'
    [[ $(cat first/*-boundary-smallest.in) == $'1\n0' ]]
    grep -q 1000000000 first/*.in
    tiltlab validate sum --strict first/*.in
    tiltlab solve sum first/100-*.in | cmp - first/100-*.ans
    expect 0 suite sum --out second --seed 1
    diff -r first second
}

@test "with only files, judge and stress run all of those" {
    sum_problem
    mkdir -p files/more
    for number in {1..120}; do
        printf '1\n%s\n' "$((number + 7))" >"files/$number.in"
        echo "$((number + 7))" >"files/$number.ans"
    done
    printf '2\n7 100\n' >files/more/last.in
    printf '\xef\xbb\xbf107\r\n' >files/more/last.out
    printf '#include <stdio.h>\nint main() { int n, x, s = 0; scanf("%%d", &n); while (n--) scanf("%%d", &x), s += x; printf("%%d", s); }\n' >right.c
    expect 0 judge files right.c --json
    holds '.suite_cases == 121'
    expect 0 stress files right.c --json
    holds '.cases == 121 and .known_cases == 121'
    expect 1 stress files wrong.py --json
    holds '.input == "2\n7 100\n"'
    run -1 bash -c "$(jq -r .repeat <<<"$output")"
    rm files/1.ans
    expect 2 judge files right.c
    said "files/1.in: has no .ans or .out file beside it"
}

# echo_problem INPUT: the answer is the input.
echo_problem() {
    mkdir -p echo
    echo 'import sys; sys.stdout.write(sys.stdin.read())' >echo/correct.py
    printf '%s\n' "$1" >echo/1.in
}

# prints STATUS OUTPUT [OPTION...]: on the stored case alone.
prints() {
    expect "$1" stress echo --count 1 "${@:3}" -- echo "$2"
}

@test "answers are any text, and reals have a tolerance" {
    echo_problem "9007199254740993 토마토"
    prints 0 $'9007199254740993\n토마토  ' --tokens
    prints 0 $'9007199254740993 토마토  \n'
    prints 1 "9007199254740992 토마토"
    prints 1 "9007199254740993 감자"
    printed "value 2, on line 1: expected 토마토, found 감자"
    echo_problem "0.5 1000000 YES"
    prints 1 "0.50 1000000 YES"
    prints 0 "0.500001 1.000001e6 YES" --tolerance 1e-6
    for wrong in "0.500002 1000000 YES" "0.5 1000002 YES" "nan 1000000 YES" "0x0.8 1000000 YES" "0.5 1000000 yes" "0.5 1000000"; do
        prints 1 "$wrong" --tolerance 1e-6
    done
    printed "--tolerance=1e-06"
}

@test "a long wrong output is shown around its first difference, and saved whole" {
    echo_problem "$(seq 400000)"
    expect 0 stress echo --count 1 -- cat
    expect 1 stress echo -- sed 's/^300000$/3OOOOO/'
    printed $'300000 | 300000           300000 | 3OOOOO\n         ^^^^^^                    ^^^^^^\n'
    expect 1 stress echo --verbose -- sed 's/^300000$/3OOOOO/'
    printed "value 300000, on line 300000: expected 300000, found 3OOOOO"
    printed $' 299999 | 299999\n 300000 | 3OOOOO\n          ^\n 300001 | 300001'
    ((${#lines[@]} < 60))
    [[ $(wc -l <"$(find tiltlab-out -name '*.out')") == 400000 ]]
}

@test "a checker lets any right answer pass" {
    sum_problem
    echo 'input(); numbers = input().split(); print(numbers.index(max(numbers)))' >sum/correct.py
    echo 'input(); numbers = input().split(); print(len(numbers) - 1 - numbers[::-1].index(max(numbers)))' >last.py
    echo 'isSpecialJudge: true' >sum/metadata.yaml
    expect 2 stress sum last.py --seed 1
    said "no checker to tell whether this one is"
    cat >sum/checker.py <<'SOURCE'
import sys
numbers, got, wanted = (open(path).read().split() for path in sys.argv[1:])
if numbers[1 + int(got[0])] != numbers[1 + int(wanted[0])]:
    sys.exit("not the greatest")
SOURCE
    expect 0 stress sum last.py --seed 1 --count 150
    expect 1 stress sum --seed 1 --json -- echo 0
    holds '.detail == "the checker says: not the greatest" and (.input | startswith("2\n"))'
}

@test "a checker gets outputs with no trailing blanks, and with testlib no last line feed" {
    echo_problem "1 2"
    for pair in '|b"1 2\n"' '# testlib.h|b"1 2"'; do
        printf '%s\nimport sys\nsys.exit(any(open(path, "rb").read() != %s for path in sys.argv[2:]))\n' \
            "${pair%|*}" "${pair#*|}" >echo/checker.py
        prints 0 $'1 2 \r\n\n'
        prints 1 "1  2"
    done
}

@test "metadata gives the title, limits in fractions of a second, languages, and no input" {
    mkdir hello
    printf 'title: "안녕"\ntimeLimitMs: 250\nmemoryLimitMb: 32\noutputOnly: true\ncodes:\n  correct.cpp: cpp14\n' >hello/metadata.yaml
    printf '#include <cstdio>\nint main() { printf("%%ld", __cplusplus); }\n' >hello/correct.cpp
    expect 0 stress hello --json -- echo 201402
    holds '.title == "안녕" and .time_limit == 0.25 and .memory_limit == 32 and .cases == 1'
    echo 'outputOnly: true' >hello/metadata.yaml
    expect 1 stress hello --json -- echo 201402
    holds '.expected | tonumber > 202002'
    for pair in 'timeLimitMs: 2 s|1:14: timeLimitMs needs a number' 'title: "open|2:1: damaged YAML' '- 1|1:1: the file needs'; do
        echo "${pair%|*}" >hello/metadata.yaml
        expect 2 stress hello -- true
        said "hello/metadata.yaml:${pair#*|}"
    done
}

@test "a misnamed setting or metadata file gets a note" {
    mkdir hello
    echo 1 | tee hello/1.in >hello/1.out
    printf 'source: BOJ\ntime_limit: 1\n' >hello/metadata.yaml
    expect 0 stress hello -- cat
    said 'note: hello/metadata.yaml:2: this key is not read; did you mean timeLimitMs?'
    mv hello/metadata.{yaml,yml}
    expect 0 stress hello -- cat
    said 'note: hello/metadata.yml is not read; settings go in metadata.yaml'
}

@test "the mark under a wrong token allows for double-width characters" {
    mkdir hello
    echo 1 >hello/1.in
    { seq 300 && echo '안녕 7'; } >hello/1.out
    expect 1 stress hello -- sh -c 'seq 300 && echo 안녕 8'
    printed $'301 | 안녕 7          301 | 안녕 8\n           ^                     ^\n'
    expect 1 stress hello --verbose -- sh -c 'seq 300 && echo 안녕 8'
    printed $'    301 | 안녕 8\n               ^\n'
}

@test "parts may be in any language, and a generator that ignores its seed still repeats" {
    needs javac
    needs node
    sum_problem
    rm sum/*
    echo 'console.log(3); console.log([1, 2, 3].map(() => Math.floor(Math.random() * 9)).join(" "));' >sum/gen.js
    echo 'public class Brute { public static void main(String[] a) { var in = new java.util.Scanner(System.in); in.next();
        System.out.println(in.nextInt() + in.nextInt() + in.nextInt()); } }' >sum/Brute.java
    echo 'int main() { int n, x; if (scanf("%d%d%d%d", &n, &x, &x, &x) == 4 && n == 3 && x < 9) return 42; return 1; }' >sum/validator.c
    printf '#!/bin/sh\ncmp -s "$%s" "$%s"\n' 2 3 >sum/checker.sh
    chmod +x sum/checker.sh
    [[ $(tiltlab gen sum --seed 1 --count 4) == "$(tiltlab gen sum --seed 1 --count 4)" ]]
    [[ $(tiltlab gen sum --seed 1 --count 4) != "$(tiltlab gen sum --seed 2 --count 4)" ]]
    expect 0 stress sum right.py --count 10
    expect 1 stress sum wrong.py --seed 1
}

@test "so does one in Java" {
    needs javac
    echo 'public class Gen { public static void main(String[] a) { System.out.println(new java.util.Random().nextInt()); } }' >Gen.java
    expect 0 gen --generator Gen.java --seed 1 --count 3
    [[ -z $stderr && $(sort -u <<<"$output" | wc -l) == 3 ]]
    [[ $(tiltlab gen --generator Gen.java --seed 1 --count 3) == "$output" ]]
}

@test "a generator that cannot be steered and ignores its seed is pointed out" {
    printf '#!/bin/sh\necho $$\n' >gen
    chmod +x gen
    expect 0 gen --generator gen --seed 1
    said "gen ignores the seed"
}

@test "testlib.h is found beside a part, above it, or under --include" {
    sum_problem
    mkdir -p top/third_party/testlib headers
    echo 'enum { SEVEN = 7 };' >headers/testlib.h
    printf '#include "testlib.h"\n#include <cstdio>\nint main() { printf("1\\n%%d\\n", SEVEN); }\n' >sum/generator.cpp
    rm sum/generator.py
    expect 2 gen sum
    said "sum/generator.cpp: includes testlib.h"
    said "https://github.com/MikeMirzayanov/testlib"
    expect 0 gen sum --include headers
    [[ $output == $'1\n7' ]]
    cp -r sum top/
    echo 'enum { SEVEN = 8 };' >top/third_party/testlib/testlib.h
    [[ $(tiltlab gen top/sum --seed 1) == $'1\n8' ]]
    echo 'enum { SEVEN = 9 };' >top/sum/testlib.h
    [[ $(tiltlab gen top/sum --seed 1) == $'1\n9' ]]
}

@test "what is missing from a problem is named" {
    sum_problem
    mkdir empty
    while IFS='|' read -r words message; do
        read -ra arguments <<<"$words"
        expect 2 "${arguments[@]}"
        said "$message"
    done <<'LIST'
stress empty right.py|empty: has no cases
judge empty right.py|empty: has no reference
stress right.py --reference sum/correct.py|there are no cases
judge right.py --generator sum/generator.py|--reference is needed
stress right.py --reference nowhere.py|nowhere.py: cannot open
stress right.py|there are no cases beside the program
judge right.py|right.py is a file, and no problem
stress ./nowhere right.py|there is no such folder
stress 13460 right.py --reference sum/correct.py|has its own reference
stress sum right.py --family tiny|no generator 'tiny'
stress sum right.py --tolerance 2|--tolerance needs
validate --reference right.py|has no validator
LIST
    touch sum/checker.hs
    expect 2 stress sum right.py
    said "sum/checker.hs: is in no language"
}

@test "many jobs fit under a low soft limit on files, and Ctrl-C leaves nothing" {
    sum_problem
    run -0 bash -c 'ulimit -Sn 64 && tiltlab stress sum right.py --jobs 8 --count 30'
    echo "import time; open('$PWD/started', 'w'); time.sleep(600)" >sum/checker.py
    for command in "stress sum right.py" "check sum" "suite sum --out tests"; do
        read -ra arguments <<<"$command"
        rm -f started
        tiltlab "${arguments[@]}" 2>messages 3>&- &
        eventually test -e started
        kill -INT $!
        status=0
        wait $! || status=$?
        ((status == 130))
        nothing_is_left
    done
}

@test "with a generator and no reference, the cases that state their answers are tried" {
    sum_problem
    rm sum/correct.py
    expect 2 judge sum right.py
    said "has no reference"
    printf '1\n7\n' >sum/sample.in
    echo 7 >sum/sample.out
    printf '1\n8\n' >sum/unanswered.in
    expect 0 judge sum right.py --json
    said "only inputs with an answer file are tried"
    holds '.suite_cases == 1'
    expect 0 stress sum right.py --count 5 --seed 1 --json
    holds '.verdict == "unchecked"'
    expect 1 stress sum wrong.py --count 5 --seed 1
    expect 1 judge sum wrong.py
    expect 2 check sum
    expect 2 solve sum sum/unanswered.in
    expect 0 gen sum --count 1
}

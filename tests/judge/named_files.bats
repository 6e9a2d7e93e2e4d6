#!/usr/bin/env bats
# Problems whose programs read and write named files.
load ../support/support

FILES=(--input-file sum.in --output-file sum.out)
READ='numbers = list(map(int, open("sum.in").read().split()))[1:]'

stressed() { expect "$1" stress sum --jobs 1 --seed 1 --count 20 --json "${@:2}"; }

@test "files or streams, together or alone, beside a reference that uses the streams" {
    sum_problem
    echo "$READ"'; open("sum.out", "w").write(str(sum(numbers))); print("debug")' >both.py
    echo "$READ"'; print(sum(numbers))' >reads.py
    echo 'input(); print(sum(map(int, input().split())), file=open("sum.out", "w"))' >writes.py
    stressed 0 both.py "${FILES[@]}"
    holds '.verdict == "passed" and .quick_cases > 10'
    stressed 0 reads.py --input-file sum.in
    stressed 0 writes.py --output-file sum.out
    stressed 0 "${FILES[@]}" --count 3 -- python3 both.py
    mkdir one
    printf '1\n5\n' >one/1.in
    expect 1 judge sum writes.py reads.py --suite one "${FILES[@]}" --json
    holds '.programs[0].verdict == "runtime-error"'
    holds '.programs[1].detail == "it wrote no file sum.out, and printed the right answer to standard output"'
    cp both.py brute.py
    stressed 0 both.py --reference brute.py "${FILES[@]}" --count 3
}

@test "an earlier case's file is never taken for this one's" {
    mkdir same
    for test in 1 2; do echo $test >same/$test.in && echo yes >same/$test.ans; done
    echo 'if input() == "1": open("sum.out", "w").write("yes")' >once.py
    expect 1 judge same once.py --suite same --output-file sum.out --json
    holds '.programs[0].detail == "it wrote no file sum.out"'
}

@test "the output limit holds, and neither a link nor a pipe is read" {
    sum_problem
    mkdir one
    printf '1\n5\n' >one/1.in
    echo 5 >one/1.ans
    echo "import os; os.symlink('$PWD/one/1.ans', 'sum.out')" >links.py
    echo 'import os; os.mkfifo("sum.out")' >pipes.py
    echo 'import time; print("x" * (100 << 20), file=open("sum.out", "w"), flush=True); time.sleep(999)' >floods.py
    echo "$READ"'; open("sum.out", "w").write(str(sum(numbers)))' >both.py
    expect 1 judge sum links.py pipes.py floods.py both.py --suite one "${FILES[@]}" --json --time-limit 100
    holds '[.programs[].verdict] == ["wrong-answer", "wrong-answer", "output-limit", "passed"]'
}

@test "a name must be a plain one" {
    sum_problem
    for name in ../sum.out /sum.out .. 'a\b'; do
        stressed 2 right.py --output-file "$name"
        said "must be a plain file name"
    done
    stressed 2 right.py --input-file same --output-file same
    said "must differ"
}

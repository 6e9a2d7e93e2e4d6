#!/usr/bin/env bats
# A pass means that something was checked, and a finding that the program is the one at fault.
load ../support/support

# A folder p that doubles a number, with a right program and a wrong one.
doubling() {
    mkdir p
    echo "import random; print(random.randint(1, ${1:-1000}))" >p/gen.py
    echo 'print(2 * int(input()))' | tee right.py >p/correct.py
    echo 'print(3 * int(input()))' >wrong.py
}

search() {
    expect "$1" stress ./p "$2" --count 30 --seed 1 --out "$(mktemp -d -p .)" "${@:3}"
}

@test "a reference that prints nothing is at fault in every command, but some answers may be empty" {
    doubling
    echo 'n = int(input())' | tee silent.py >p/correct.py
    for program in silent.py right.py; do
        search 2 "$program"
        said "correct.py prints nothing on all"
    done
    expect 2 judge ./p silent.py --no-sandbox
    said "prints nothing"
    expect 2 suite ./p --out set --time 1
    expect 1 check ./p --count 20
    printed "prints nothing"
    echo 'n = int(input()); print(*[n] * (n > 800))' | tee some.py >p/correct.py
    search 0 some.py
    search 1 right.py
}

@test "a checker is trusted only if it refuses something" {
    doubling
    echo 'print("WRONG")' >p/checker.py
    search 2 wrong.py
    said "checker.py refuses none of"
    expect 2 judge ./p wrong.py --no-sandbox
    echo 1 >in.txt
    expect 2 verify ./p in.txt in.txt
    echo 'import sys; print(open(sys.argv[2]).read().split()[0])' >p/checker.py
    search 2 wrong.py
    # Any output at all is right, as long as there is one.
    echo 'import sys; sys.exit(not open(sys.argv[2]).read().split())' >p/checker.py
    search 0 wrong.py
}

@test "no points from a testlib checker is no pass" {
    doubling
    cat >p/checker.py <<'END'
import sys
if open(sys.argv[2]).read() != open(sys.argv[3]).read():
    print("partially correct (0) too large", file=sys.stderr)
END
    search 1 wrong.py
    printed "partially correct (0) too large"
    search 0 right.py
}

@test "a reference that crashes on a generated case is at fault, and the case is saved" {
    doubling
    echo 'n = int(input()); print(2 * n + 0 // (n < 800))' >p/correct.py
    search 2 right.py
    said "correct.py failed on a case of"
    said ZeroDivisionError
    (($(cat ./*/problem-faults/*/*.in) >= 800))
    expect 2 judge ./p right.py --no-sandbox --seed 1
}

@test "repeats are not run, and a handful passes only if there are no more" {
    doubling 4
    echo "n = int(input()); print(2 * n); print(n, file=open('$PWD/runs', 'a'))" >counting.py
    search 0 counting.py --json
    holds '.cases == 4 and .distinct_cases == 4 and .repeated_cases > 100 and (.exhausted | contains("4 different cases"))'
    (($(wc -l <runs) < 8))
    echo 'import random; print(random.randint(1, 60))' >p/gen.py
    search 0 right.py --json --jobs 1
    holds '.cases == 30 and .distinct_cases == 30 and .repeated_cases > 0 and .exhausted == null and .largest_checked_bytes == 3'
    rm p/gen.py
    printf '#!/bin/sh\necho 7\n' >p/gen.sh
    chmod +x p/gen.sh
    search 2 right.py
    said "made only 1 different case in"
}

@test "a case that a second thread got to first counts once" {
    doubling
    rm p/gen.py
    # Each case is slow the first time, so that the other thread overtakes it with a repeat.
    cat >p/gen.sh <<END
#!/bin/sh
value=\$((\$1 % 5))
if [ "\$1" != 1 ] && mkdir "$PWD/made\$value" 2>/dev/null; then sleep 0.1; fi
echo \$value
END
    chmod +x p/gen.sh
    search 0 right.py --json --jobs 2
    holds '.cases == 5 and .distinct_cases == 5'
}

@test "a generator that seeds itself from an address still varies" {
    doubling
    rm p/gen.py
    cat >p/gen.c <<'END'
#include <stdio.h>
int main(void) { char here; printf("%lu\n", ((unsigned long)&here >> 12) % 100000); }
END
    search 0 right.py --json
    holds '.distinct_cases == 30'
}

@test "a mistake that the program shares with the fast reference is shown by the brute force" {
    doubling
    mv p/correct.py p/brute.py
    echo 'n = int(input()); print(2 * n + (n % 3 == 0))' | tee shared.py >p/correct.py
    search 2 shared.py
    said "correct.py and ./p/brute.py disagree on"
    expect 2 fuzz ./p shared.py --count 30 --seed 1
    rm p/brute.py
    echo 3 >p/sample.in && echo 6 >p/sample.out
    search 2 right.py
    said "the answer file of"
}

@test "a crash is found on a case that the reference is too slow for" {
    doubling
    printf 'n = int(input())\nwhile n > 500:\n    pass\nprint(2 * n)\n' >p/correct.py
    echo 'timeLimitMs: 10' >p/metadata.yaml
    echo 'n = int(input()); print(2 * n + 0 // (n < 600))' >crashes.py
    echo 700 >large.in
    expect 1 stress ./p crashes.py --case large.in --json
    holds '.verdict == "runtime-error" and .expected == null and .line == 1'
    expect 2 stress ./p right.py --case large.in
    said "there is no verdict"
}

@test "a reference that overflows is at fault, unless another bears it out" {
    doubling
    rm p/correct.py
    cat >p/correct.c <<'END'
#include <stdio.h>
int main(void) { int n; scanf("%d", &n); volatile int wide = n * 100000000; printf("%d\n", 2 * n); }
END
    echo 500 >p/1.in
    search 2 wrong.py
    said "correct.c has undefined behaviour on ./p/1.in"
    said "signed integer overflow"
    cp right.py p/brute.py
    search 1 wrong.py
}

@test "--time ends a search whose generator, reference or checker never does" {
    doubling
    echo 'import time; time.sleep(1000)' >hangs.py
    local part pids=()
    for part in generator reference checker; do
        tiltlab stress ./p right.py "--$part" hangs.py --time 0.5 --jobs 1 --out "$part" 2>"$part.log" &
        pids+=($!)
    done
    for part in generator reference checker; do
        status=0
        wait "${pids[0]}" || status=$?
        pids=("${pids[@]:1}")
        ((status == 2))
        contains "$(<"$part.log")" "hangs.py was still running when the time was up"
    done
}

@test "Ctrl-C during shrinking keeps the smallest case that failed" {
    doubling
    echo 'import sys; sys.exit(not 1 <= int(input()) <= 1000)' >p/validator.py
    rm p/gen.py
    echo 1000 >p/1.in
    cat >waits.py <<END
import os, time
n = int(input())
if n < 1000 and n >= 7 and not os.path.exists("$PWD/smaller"):
    print(n, file=open("$PWD/smaller", "w"), flush=True)
elif os.path.exists("$PWD/smaller") and n != int(open("$PWD/smaller").read()):
    open("$PWD/waiting", "w")
    time.sleep(0.3)
print(2 * n + (n >= 7))
END
    set -m
    tiltlab stress ./p waits.py --jobs 1 --time 50 >printed 2>&1 &
    eventually test -e waiting
    kill -INT $!
    status=0
    wait $! || status=$?
    ((status == 130))
    contains "$(<printed)" wrong-answer
    saved=$(cat tiltlab-out/findings/*/*.in)
    ((saved >= 7 && saved < 1000))
    nothing_is_left
}

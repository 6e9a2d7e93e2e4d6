#!/usr/bin/env bats
load ../support/support

teardown() {
    [[ -z ${watcher:-} ]] || { kill "$watcher" && wait "$watcher"; } 2>/dev/null || true
}

# The log lies in the folder, as a user's might.
watch() {
    tiltlab test "$@" --watch >log 2>&1 3>&- &
    watcher=$!
}

has() {
    (($(grep -c -- "$2" log) == $1))
}

@test "every way of saving runs the tests again, and nothing else does" {
    echo 1 | tee 1.in >1.out
    echo 'import helper; print(helper.VALUE)' >my.py
    echo 'VALUE = 2' >helper.py
    watch my.py
    eventually has 1 "expected 1, found 2"
    touch .my.py.swp notes.txt other.py
    echo 'import helper; print(helper.VALUE + 1)' >.new && mv .new my.py
    eventually has 1 "expected 1, found 3"
    mv my.py my.py~ && sleep 0.1 && echo 'import helper; print(helper.VALUE + 2)' >my.py
    eventually has 1 "expected 1, found 4"
    echo 'VALUE = -1' >helper.py
    eventually has 1 "1 of 1 test passed"
    mkdir .test && echo 5 | tee .test/sample-1.in >.test/sample-1.out && mv .test test
    eventually has 1 "expected 5, found 1"
    has 5 '^\[.*\] my.py$'
    kill "$watcher"
    wait "$watcher" || status=$?
    ((status == 143))
    nothing_is_left
}

@test "a save drops the run in hand, and a pass goes on to stress" {
    echo '1 2' >1.in
    echo 3 >1.out
    echo 'print(sum(map(int, input().split())))' >brute.py
    printf 'A B\n1 <= A, B <= 9\n' >input.spec
    echo "open('$PWD/.started', 'w'); import time; time.sleep(100)" >my.py
    watch my.py --time-limit 100 --no-repair
    eventually test -e .started
    echo 'a, b = map(int, input().split()); print(a + b + (a == 7))' >my.py
    eventually grep -q "^Next:    tiltlab test my.py" log
    has 1 "1 of 1 test passed"
    has 1 "^wrong-answer after"
    has 0 "time-limit \|interrupted"
    eventually grep -q "^Waiting" log
    echo >>my.py
    eventually has 1 "^wrong-answer .*findings"
    kill -9 "$watcher"
    eventually no_strays
}

#!/usr/bin/env bats
# The edit that mends a wrong answer: what is named, what is not, and how it is shown.
load ../support/support

# The sum of the even numbers.
evens() {
    needs_landlock
    printf 'n\na_1 ... a_n\n1 <= n <= 30\n1 <= a_i <= 20\n' >input.spec
    echo 'input(); print(sum(x for x in map(int, input().split()) if x % 2 == 0))' >brute.py
}

# program RANGE [TEST] [FIRST]: into my.py.
program() {
    printf '%s\n' 'n = int(input())' 'a = [0] + list(map(int, input().split()))' "total = ${3:-0}" \
        "for i in range($1):" "    if ${2:-a[i] % 2 == 0}:" '        total += a[i]' 'print(total)' >my.py
}

find_in() {
    expect 1 stress "$@" --seed 1 --count 500 --time 20
}

@test "one edit names its line in the text, the result and the report, and the file stays as it is" {
    evens
    program '1, n'
    sed -i 's/^for.*/&  # 짝수 <b>/; s/$/\r/' my.py
    iconv -t CP949 my.py >saved.py
    cp saved.py my.py
    find_in my.py
    [[ $output =~ "my.py:4: one edit makes it pass all "[0-9,]{3,}$' cases tried:\n- for i in range(1, n):  # 짝수 <b>\n+ for i in range(1, n + 1):  # 짝수 <b>\n' ]]
    cmp saved.py my.py
    output=$(cat tiltlab-out/stress-*.json)
    holds '.line == 4 and (.repair | keys == ["after", "before", "cases", "line"] and .cases >= 300)'
    holds '.repair.before == "for i in range(1, n):  # 짝수 <b>"'
    expect 0 report tiltlab-out
    contains "$(cat tiltlab-out/*.html)" '+ for i in range(1, n + 1):  # 짝수 &#60;b&#62;'
    expect 1 stress my.py --json --no-repair --seed 1 --time 1
    holds 'has("repair") and .repair == null and .line == null and .repair_note == null'
    nothing_is_left
}

@test "edits on two lines are alternatives, and neither is named" {
    evens
    program '1, n + 1' '' 1
    find_in my.py --json
    holds '.line == null and .repair == null and [.repair_alternatives[].line] == [3, 7]'
}

@test "two mistakes need two edits, and a wrong method gets none" {
    evens
    program '2, n + 1' 'a[i] % 2 == 0 and a[i] < 20'
    find_in my.py --verbose
    printed $'No single edit makes it pass'
    printed $'These two edits together make it pass all'
    holds '.line == null and .repair == null and [.repair_pair[].line] == [4, 5]' tiltlab-out/stress-*.json
    echo 'input(); print(len(set(input().split())))' >my.py
    find_in my.py --json
    holds '.repair == null and .repair_pair == null and (.repair_note | startswith("No single edit makes"))'
}

@test "an edit that passes only small cases does not count" {
    evens
    sed -i 's/n <= 30/n <= 5000/' input.spec
    program '1, n'
    sed -i 's/^a = .*/&[:1000] + [0] * 5000/' my.py
    find_in my.py --json
    holds '.repair == null and .repair_alternatives == null'
}

@test "an edited program is confined, and one that loops is stopped" {
    evens
    cat >my.py <<EOF
n = int(input())
a = list(map(int, input().split()))
if n < 0:
    open("$PWD/harm", "w")
total = i = 0
while i < n:
    if a[i] % 2 != 0:
        total += a[i]
    i += 1
print(total)
EOF
    find_in my.py --json --no-sandbox
    holds '.line == 7 and .repair.after == "    if a[i] % 2 == 0:"'
    [[ ! -e harm ]]
}

@test "a loop that never ends gets the step that was forgotten" {
    evens
    printf '%s\n' 'n = int(input())' 'a = list(map(int, input().split()))' 'i = total = 0' \
        'while i < n:' '    total += a[i] * (1 - a[i] % 2)' 'print(total)' >my.py
    find_in my.py --json --time-limit 0.1
    holds '.repair.after | endswith("\n    i += 1")'
}

@test "a function is mended, and a crash keeps its own line" {
    needs_landlock
    printf '[3, 1, 2]\n' >1.in
    echo 3 >1.out
    echo 'def solution(a): return max(a)' >brute.py
    printf '%s\n' 'def solution(a):' '    last = len(a)' '    a.sort()' '    size = 0' '    return a[last] if a else a[size]' >my.py
    find_in my.py --json
    holds '.line == 5 and ([.repair // .repair_alternatives[] | .line] | index(2) != null)'
}

@test "a few samples prove nothing" {
    needs_landlock
    mkdir tests
    echo 2 >tests/1.in
    echo 4 >tests/1.out
    echo 'print(int(input()) * 3)' >my.py
    expect 1 stress tests my.py --json --seed 1 --count 50 --time 30
    holds '.line == null and .repair == null and (.repair_note | contains("too few cases"))'
}

@test "feedback gives the line alone, unless --show-repair" {
    needs_landlock
    mkdir tests class
    for n in {1..24}; do
        echo "$n" >"tests/$n.in"
        echo $((n * (n + 1) / 2)) >"tests/$n.out"
    done
    printf '%s\n' 'n = int(input())' 'print(sum(range(n)))' >class/kim.py
    expect 1 judge tests class --feedback out
    contains "$(<out/kim.txt)" 'Look at line 2: one small edit'
    run -1 grep -F 'n + 1' out/kim.txt
    expect 1 judge tests class --feedback out --show-repair
    contains "$(<out/kim.txt)" '+ print(sum(range(n + 1)))'
}

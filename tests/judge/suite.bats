#!/usr/bin/env bats
# suite and judge.
load ../support/support

@test "a suite is valid, hashed, and has several killers of every fault, even of one left out" {
    for problem in "${PROBLEMS[@]}"; do
        expect 0 suite "$problem" --out "$problem" --seed 1 --json
        holds '.format_version == 1 and .seed == 1 and (.cases | length <= 100) and .missed == []'
        holds '(.faults | all(.killers >= 3)) and .leave_one_out >= 0.95 and (.cases | any(.name | contains("largest")))'
        tiltlab validate "$problem" --strict "$problem"/*.in
        stat --format=%s "$problem"/*.in | sort --check --numeric-sort
        jq -r '.cases[] | "\(.input_sha256)  \(.name).in", "\(.answer_sha256)  \(.name).ans"' "$problem/manifest.json" |
            (cd "$problem" && sha256sum --check --quiet)
    done
}

@test "the same seed gives the same suite, and a full folder needs --force" {
    expect 0 suite 6118 --out first --seed 5
    expect 0 suite 6118 --out second --seed 6
    echo mine >second/notes.txt
    expect 2 suite 6118 --out second --seed 5
    said "--force"
    expect 0 suite 6118 --out second/ --seed 5 --force
    [[ $(diff -r first second) == "Only in second: notes.txt" && $(ls -A) == $'first\nsecond' ]]
    expect 0 suite 6118 --score second
    expect 2 suite 6118 --out . --force
}

@test "a suite that cannot be finished leaves the old one whole" {
    expect 0 suite 6118 --out tests --seed 1
    before=$(cksum tests/*)
    run -3 bash -c 'ulimit -f 8 && tiltlab suite 6118 --out tests --seed 2 --force'
    printed "File too large"
    [[ $(cksum tests/*) == "$before" && $(ls -A) == tests ]]
}

@test "score names what slips through, and a wrong answer file" {
    mkdir mine
    echo "$EASY" >mine/a.in
    expect 1 suite 13460 --score mine
    printed "an 11th tilt is accepted"
    echo 2 >mine/a.out
    expect 2 suite 13460 --score mine
    said "mine/a.out: is not the right answer"
}

@test "judge gives each program its verdict, and one that hangs or fails to build stops no other" {
    variant marble.py '=late, "1".py' ">= 10" "> 10"
    echo 'int main(void) { for (;;) {} }' >hangs.c
    echo 'nonsense' >broken.c
    expect 1 judge 13460 hangs.c broken.c '=late, "1".py' "$PROGRAMS/marble.c" --time-limit 0.5 --seed 1 --json
    holds '[.programs[].verdict] == ["time-limit", "compile-error", "wrong-answer", "passed"]'
    holds '.programs[3] | .cases == 100 and .peak_bytes > 100000 and .peak_bytes < 20000000 and (.path | endswith("marble.c"))'
    holds '.programs[2] | .cases <= 80 and (.first_failure | length > 0)'
    grep -qF "\"'=late, \"\"1\"\".py\",wrong-answer," tiltlab-out/judge-13460.csv
    nothing_is_left
}

@test "the verdict is that of the first failing case, and a second time-out ends the judging" {
    mkdir mine
    for number in 1 2 3 4 5 10; do
        tiltlab gen 13460 --size "5x$((number < 10 ? number + 3 : 10))" --seed 1 | tee "mine/$number.in" | tiltlab solve 13460 >"mine/$number.ans"
    done
    variant marble.py my.py "answer = solve()" $'assert width != 6\nwhile width in (7, 8):\n    pass\nheap = b"x" * (width == 4) * 99**4\nanswer = solve() + "x" * 20 * (width == 5)'
    expect 1 judge 13460 my.py --suite mine --time-limit 0.5 --json
    holds '.programs[0] | .verdict == "wrong-answer" and .first_failure == "2" and (.detail | startswith("expected"))'
    holds '.programs[0] | .cases == 1 and .cases_run == 5 and .worst_seconds >= 0.5 and .peak_bytes > 96000000'
}

@test "judge takes any folder of cases" {
    mkdir mine
    echo "${EASY//$'\n'/$'\r\n'}" >mine/1.in
    expect 0 judge 13460 "$PROGRAMS/marble.py" --suite mine
    printed "passed      1/1"
    echo 1 >mine/1.out
    expect 0 judge 13460 "$PROGRAMS/marble.py" --suite mine
    printed "passed      1/1"
    expect 0 judge 13460 "$PROGRAMS/marble.py" --suite mine --csv
    printed "marble.py,passed,1,1,"
}

@test "a suite includes the cases that it is given, and refuses an illegal one" {
    echo "$ELEVEN" >mine.in
    expect 0 suite 13460 --case mine.in --case mine.in --out set --json
    said "seed "
    holds '(.cases | length) == 100 and ([.cases[].name | select(endswith("-given-mine"))] | length) == 1'
    cmp mine.in set/*-given-mine.in
    [[ $(cat set/*-given-mine.ans) == -1 ]]
    echo "3 5" >short.in
    expect 2 suite 13460 --case short.in --out other
    said "short.in"
    [[ ! -e other ]]
    expect 2 suite 13460 --case mine.in --score set
}

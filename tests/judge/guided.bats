#!/usr/bin/env bats
# fuzz and hardest on a program. Budgets are counts, so that a loaded machine changes nothing.
load ../support/support

WORD=$ROOT/tests/problems/word

# with_word COPY STATEMENT: the reference, with a statement before its output.
with_word() {
    variant ../problems/word/correct.c "$1" '    printf(' "$2"$'\n    printf('
}

@test "a word that is tested letter by letter is found, and reported as stress reports it" {
    with_word rare.c "if (line[0] == 's' && line[1] == 'p' && line[2] == 'h' && line[3] == 'i' && line[4] == 'n' && line[5] == 'x') length++;"
    expect 1 fuzz "$WORD" rare.c --count 8000 --seed 1 --jobs 2 --json
    holds '.command == "fuzz" and .guidance == "program" and .verdict == "wrong-answer" and .input == "sphinx\n" and .got == "7\n"'
    fuzzed=$output
    expect 1 stress "$WORD" rare.c --count 1 --json # It tries the saved finding first.
    # shellcheck disable=SC2016 # A variable of jq's.
    holds '.input == "sphinx\n" and keys - ($fuzzed | keys) == []' --argjson fuzzed "$fuzzed"
    expect 0 report tiltlab-out
    [[ $(grep -c '<h4>Got</h4>' tiltlab-out/report.html) == 2 ]]
    nothing_is_left
}

@test "in Python too, where the word may start anywhere" {
    cat >rare.py <<'END'
s = input()
print(len(s) + any(s[i] == "j" and s[i + 1] == "a" and s[i + 2] == "m" for i in range(len(s) - 2)))
END
    expect 1 fuzz "$WORD" rare.py --count 2000 --seed 1
    printed "wrong-answer after"
    printed "jam"
    printed "Next:    tiltlab test"
}

@test "a hang behind conditions is a finding" {
    with_word hangs.c "if (line[0] == 'z' && line[1] == 'z') for (volatile int i = 0;;) i = 1;"
    expect 1 fuzz "$WORD" hangs.c --count 900 --time-limit 0.3 --seed 1 --json
    holds '.verdict == "time-limit" and (.input | startswith("zz"))'
}

@test "a pass lists the lines that no case reached, and --count is exact" {
    with_word dead.c $'if (length > 12)\n    length = 0;'
    printf '%s\n' 's = input()' 'if len(s) > 12:' '    s = ""' 'print(len(s))' >dead.py
    expect 0 fuzz "$WORD" dead.c --count 60 --seed 1 --json
    holds '.cases == 60 and .guided_cases == 40 and .unreached == [{line: 8, text: "return 1;"}, {line: 11, text: "length = 0;"}]'
    expect 0 fuzz "$WORD" dead.py --count 40 --seed 1
    printed $'unseen:\n     3 | s = ""'
}

@test "a corpus keeps what was learnt, and a merge reports a failing entry" {
    with_word right.c "if (line[0] == 'o') fflush(stdout);"
    with_word wrong.c "if (line[0] == 'o') length++;"
    expect 0 fuzz "$WORD" right.c --count 400 --seed 1 --jobs 1 --corpus "my corpus"
    expect 0 fuzz "$WORD" right.c --count 40 --seed 2 --jobs 1 --corpus "my corpus" --json
    holds '.known_cases > 0'
    sed -i 's/$/\r/' "my corpus"/*
    echo "no tape" >"my corpus/stray"
    expect 0 fuzz "$WORD" right.c --corpus merged --merge "my corpus"
    printed "were not merged: 1."
    expect 1 fuzz "$WORD" wrong.c --corpus other --merge merged --json
    holds '.input == "o\n"'
}

@test "a command is guided by the reference or the features, and is told so" {
    expect 0 fuzz "$WORD" --count 30 --json -- awk '{ print length }'
    holds '.guidance == "reference" and .unreached == null and (.notes[0] | contains("coverage"))'
    expect 0 fuzz 13460 --count 25 --json -- tiltlab solve 13460
    holds '.guidance == "features" and (.notes[0] | contains("features alone"))'
}

@test "a built-in problem's cases are mutated past a capacity" {
    cp "$ROOT/evaluation/mistakes/right/13460_queue.c" capped.c
    sed -i 's/queue\[rear++\] = (State)/if (rear < 100) &/' capped.c
    expect 1 fuzz 13460 capped.c --count 20000 --seed 1 --json
    holds '.verdict == "wrong-answer" and .got == "-1\n"'
}

@test "hardest takes an insertion sort close to its worst case, and suite takes that" {
    mkdir sorting
    cp "$ROOT/evaluation/mistakes/problems/sorting/correct.py" sorting/
    cat >sorting/generator.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **arguments) {
    srand(atoi(arguments[1]));
    int n = 1 + rand() % 60;
    printf("%d\n", n);
    while (n--) printf("%d ", rand() % 1000);
    puts("");
}
END
    expect 0 hardest sorting "$ROOT/evaluation/mistakes/right/sorting_insertion.c" --count 1200 --seed 1 --jobs 1 --json
    # shellcheck disable=SC2016 # Variables of jq's.
    holds '[.input | scan("[0-9]+") | tonumber][1:] as $a | [range($a | length) as $j | range($j) | select($a[.] > $a[$j])] | length >= 0.85 * 1770'
    holds '.steps > 3 * .typical_steps and .cases == 1200 and .cpu_seconds < .time_limit and .peak_bytes > 0'
    saved=$(jq -r .saved <<<"$output")
    expect 0 suite sorting --case "$saved" --count 3 --seed 1 --out tests
    cmp "$saved" tests/*given*.in
    expect 0 report tiltlab-out
    grep -q "Hardest input" tiltlab-out/report.html
}

@test "hardest ends at a case that is over the limit, with status 1" {
    with_word slow.c "for (volatile int i = 0; length == 12;) i = 1;"
    expect 1 hardest "$WORD" slow.c --count 2000 --time-limit 0.2 --seed 1 --jobs 1 --json
    holds '.verdict == "time-limit" and .steps_cut_short and (.input | length == 13)'
}

@test "options for the other kind of fuzz or hardest are refused" {
    expect 2 fuzz "$WORD"
    said "needs one source file"
    expect 2 fuzz 13460 "$PROGRAMS/marble.py" --inject eleventh-tilt
    said "for the compiled-in solvers"
    expect 2 fuzz 13460 --flags -O0
    said "--flags needs the source file"
    expect 2 hardest 13460 "$PROGRAMS/marble.py" --size 5x5
    said "--size is for the deepest marble board"
}

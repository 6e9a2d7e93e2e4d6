#!/usr/bin/env bats
# Campaigns on the user's own programs and problems. Even on this host a shard sees only the copies that travel.
load ../support/support
load campaign_support

# The problem `sum` in C, which starts sooner, with a fixed case.
quick_problem() {
    mkdir -p "$1"
    cat >"$1/correct.c" <<'SOURCE'
#include <stdio.h>
int main(void) { long n, sum = 0; scanf("%*d"); while (scanf("%ld", &n) == 1) sum += n; printf("%ld\n", sum); }
SOURCE
    cat >"$1/generator.c" <<'SOURCE'
#include <stdio.h>
int main(int count, char **words) { printf("1\n%s\n", words[1]); }
SOURCE
    printf '2\n3 4\n' >"$1/1.in"
    cp "$1/correct.c" right.c
}

# repeats STATUS RESULT: its Repeat command, from another folder, and the saved one is the same.
repeats() {
    local saved
    saved=$(jq -r .saved "$2")
    [[ $(<"${saved%.in}.cmd") == "$(jq -r .repeat "$2")" ]]
    mkdir -p elsewhere
    run ! grep -rF "$TMPDIR" "${2%/*}"/{*.json,findings}
    run "-$1" env -C elsewhere sh "${saved%.in}.cmd"
}

@test "--no-fixed leaves out the fixed cases, unless there are no others" {
    quick_problem sum
    expect 0 stress sum right.c --count 5 --no-fixed --json
    holds '.known_cases == 0 and .cases == 5'
    expect 0 stress 13460 "$PROGRAMS/marble.py" --count 5 --no-fixed --json
    holds '.known_cases == 0'
    rm sum/{generator,correct}.c
    echo 7 >sum/1.out
    expect 0 stress sum right.c --no-fixed --json
    holds '.known_cases == 1'
}

@test "only the first shard runs the fixed cases, and a problem with no others takes one shard" {
    campaign 0 stress 13460 "$PROGRAMS/marble.py" --count 10 --shards 2 --out marbles
    printed "2 shards, 20 cases, passed"
    jq -e '.known_cases == 10 and .distinct_cases == 10' marbles/stress-13460-marble.py.json
    tar -xzO ./result <marbles/shards/2.tgz | jq -e '.known_cases == 0'
    quick_problem sum
    rm sum/{generator,correct}.c
    echo 7 >sum/1.out
    campaign 0 stress sum right.c --out fixed
    printed "1 shards, 1 cases, passed"
}

@test "a description goes to the shards, with a reference or without" {
    cp -r "$ROOT/docs/examples/window" .
    mv window/input.spec window/brute.py .
    campaign 1 stress window/sliding.py --reference brute.py --spec input.spec --where 'N >= 2' --count 50 --shards 2 --out wrong
    jq -e '.verdict == "wrong-answer" and .input == "2 2\n0 0\n"' wrong/stress-*.json
    repeats 1 wrong/stress-*.json
    campaign 0 stress window/sliding.py --spec input.spec --count 10 --shards 2 --out alone
    printed "2 shards, 20 cases, unchecked"
}

@test "fixed cases that every fuzz shard starts from count once" {
    quick_problem sum
    campaign 0 fuzz sum right.c --count 10 --shards 2 --out state
    printed "2 shards, 19 cases, passed"
}

@test "the smallest finding is given, with a command that repeats it here" {
    quick_problem "it's {} sum"
    # The first shard finds a crash on this, which no generated case can replace.
    printf '3\n1000000 2000000 3000000\n' >"it's {} sum/1.in"
    echo 'assert input() == "1"; print(0)' >"my {}.py"
    campaign 1 stress "it's {} sum" "my {}.py" --tokens --time-limit 9 --shards 3 --seed 2 --out "my out"
    result="my out/stress-it's {} sum-my {}.py.json"
    sizes=$(for shard in "my out"/shards/*; do tar -xzO ./result <"$shard"; done | jq -sc 'map(.input | length)')
    jq -e --argjson sizes "$sizes" '(.input | length) == ($sizes | min) and $sizes[0] > ($sizes | min)' "$result"
    printed "Repeat: $(jq -r .repeat "$result")"
    printed "--tokens"
    [[ $output != *"tried again"* ]]
    repeats 1 "$result"
    printed "found 0"
    expect 0 report "my out"
    grep -q wrong-answer "my out/report.html"
}

@test "options that change a verdict reach the shards, and a campaign resumes only with the same" {
    quick_problem sum
    echo 'input(); print(sum(map(int, input().split())) + 0.25)' >near.py
    words=(stress near.py --reference sum/correct.c --generator sum/generator.c --count 3 --shards 1)
    campaign 0 "${words[@]}" --tolerance 0.5 --ignore-case --any-order --out state
    campaign 2 "${words[@]}" --tolerance 0.5 --ignore-case --out state
    printed "different parameters"
    echo 'exit(0 if float(open(__import__("sys").argv[2]).read()) % 1 == 0 else 1)' >whole.py
    campaign 1 "${words[@]}" --checker whole.py --out checked
    repeats 1 checked/stress-correct.c-near.py.json
    campaign 2 "${words[@]}" --exact --tokens --out refused
    printed "byte for byte"
    campaign 2 stress sum -- ./my
    campaign 2 stress sum
    campaign 2 stress nowhere near.py
}

@test "headers and modules travel, and only they count as the program's files" {
    quick_problem sum
    mkdir -p src/tools common lib flagged
    { printf '#include %s\n' '"../common/a.h"' '<c.h>' '"d.h"' && cat sum/correct.c; } >src/my.c
    echo '#include "b.h"' >common/a.h
    touch real.h lib/c.h flagged/d.h lib/unused.h
    ln -s "$PWD/real.h" common/b.h
    words=(stress sum src/my.c --include lib --flags "-I$PWD/flagged -include lib/c.h" --count 3 --shards 1 --out state)
    campaign 0 "${words[@]}"
    echo >>lib/unused.h
    campaign 0 "${words[@]}"
    for header in real.h flagged/d.h sum/1.in; do
        cp "$header" kept
        echo >>"$header"
        campaign 2 "${words[@]}"
        printed "different parameters or files"
        cp kept "$header"
    done
    printf '%s\n' 'from tools import (' 'adding)' 'input(); print(adding.total(input()))' >src/my.py
    printf '%s\n' 'import reading' 'def total(line): return sum(reading.numbers(line))' >src/tools/adding.py
    echo 'def numbers(line): return map(int, line.split())' >src/reading.py
    touch src/tools/__init__.py
    campaign 0 stress sum src/my.py --count 3 --shards 1 --out modules
}

@test "modules of JavaScript and classes of Java travel" {
    needs node
    needs javac
    quick_problem sum
    mkdir lib
    echo 'console.log(require("./lib").total(require("fs").readFileSync(0, "utf8")))' >my.js
    echo 'exports.total = text => text.trim().split(/\s+/).slice(1).reduce((a, b) => a + +b, 0)' >lib/index.js
    campaign 0 stress sum my.js --count 1 --shards 1
    echo 'class Main { public static void main(String[] words) { System.out.println(Seven.VALUE); } }' >Main.java
    echo 'class Seven { static int VALUE = 7; }' >Seven.java
    campaign 0 stress sum Main.java --count 1 --shards 1
}

@test "a campaign may lie in its problem's folder" {
    quick_problem sum
    cd sum
    for _ in 1 2; do
        campaign 0 check . --count 3 --shards 1 --out results
    done
}

@test "a fault of the problem in one shard is no pass and no finding" {
    quick_problem sum
    cp sum/correct.c right.c
    echo '3' >sum/1.ans
    campaign 2 stress sum right.c --count 3 --shards 2 --out state
    printed "no verdict, since tiltlab refused 1 of 2 shards (1)"
    printed "saved as $(find "$PWD/state/problem-faults" -name '*.in')"
    [[ $output != *"$TMPDIR"* && ! -e state/stress-sum-right.c.json && $(ls state/shards) == 2.tgz ]]
    echo 'print(0)' >wrong.py
    campaign 2 stress sum wrong.py --count 3 --shards 2 --out other
    printed "the shards that ended have a finding"
}

@test "in the check of a folder a wrong program need be rejected only once, and a reference must always pass" {
    quick_problem sum
    sed 's/sum += n/sum += n + (n == 3)/' sum/correct.c >sum/rejected.c
    campaign 0 check sum --count 5 --shards 2 --out state
    printed "2 shards, 10 cases, 0 flaws"
    tar -xzO ./result <state/shards/2.tgz | jq -e '.flaws != []'
    expect 0 report state
    grep -q "Nothing was found amiss" state/report.html
    cp sum/correct.c sum/rejected_never.c
    sed 's/sum += n/sum += n + (n == 4)/' sum/correct.c >sum/reference.c
    campaign 1 check sum --count 5 --shards 2 --out other
    printed "$PWD/sum/rejected_never.c is not rejected"
    jq -e '(.flaws | length) == 2 and .disagreements == 1 and (.reason | contains("disagree"))' other/check-sum.json
    repeats 1 other/check-sum.json
}

@test "a compile error is a finding only if it is one here too, and a finding that is none here says so" {
    quick_problem sum
    echo 'int main(' >broken.c
    campaign 1 stress sum broken.c --shards 2 --out broken
    printed "does not compile"
    # The shards' tiltlab is given another program, as if their host treated it otherwise.
    cat >other <<SOURCE
#!/bin/bash
[[ \$* != *"--jobs 1"* ]] || cp "$PWD/theirs.c" "\$3"
exec "$TILTLAB" "\$@"
SOURCE
    chmod +x other
    cp sum/correct.c right.c
    cp broken.c theirs.c
    TILTLAB=$PWD/other campaign 3 stress sum right.c --count 3 --shards 1 --out state
    printed "could not compile the program"
    echo 'int main(void) {}' >theirs.c
    TILTLAB=$PWD/other campaign 1 stress sum right.c --count 3 --shards 1 --out state
    printed "passed this case when it was tried again here"
}

# Its generator needs the collection's testlib.h, and fails if it can read the file `private`.
prying_collection() {
    quick_problem shelf/testcase/boj/1000
    mkdir -p shelf/third_party/testlib
    touch private
    echo "#define PRIVATE \"$PWD/private\"" >shelf/third_party/testlib/testlib.h
    cat >shelf/testcase/boj/1000/generator.c <<'SOURCE'
#include <stdio.h>
#include "testlib.h"
int main(int count, char **words) { printf("1\n%s\n", words[1]); return fopen(PRIVATE, "r") != NULL; }
SOURCE
    cp shelf/testcase/boj/1000/correct.c right.c
    expect 0 problems add shelf
}

@test "a collection's programs stay confined on another host" {
    needs /usr/sbin/sshd
    needs_landlock
    start_sshd
    prying_collection
    words=(--count 3 --shards 1 --sshlogin "1/ssh -F $PWD/ssh_config 127.0.0.1")
    campaign 0 stress 1000 right.c "${words[@]}" --out confined
    grep -q 127.0.0.1 confined/joblog.tsv
    campaign 2 stress 1000 right.c "${words[@]}" --no-sandbox --out free
    printed "generator.c failed"
    echo 'print(0)' >wrong.py
    campaign 1 stress 1000 wrong.py "${words[@]}" --out wrong
    repeats 1 wrong/stress-1000-wrong.py.json
}

@test "they do so however they are named, and send along nothing from outside their collection" {
    needs_landlock
    prying_collection
    mv shelf/testcase/boj/1000 outside
    mkdir shelf/testcase/deep
    ln -s "$PWD/outside" shelf/testcase/deep/linked
    echo '// #include "../private"' >>outside/correct.c
    campaign 0 check linked --count 3 --shards 1 --out state
    echo >>private
    campaign 0 check linked --count 3 --shards 1 --out state
    campaign 0 stress right.c --reference right.c --generator shelf/testcase/deep/linked/generator.c --count 3 --shards 1
    ln -s "$PWD/private" outside/notes
    campaign 2 check linked --out other
    printed "leads out of its collection"
}

@test "a program's campaign whose state has the short checksum resumes, while the program stays the same" {
    quick_problem sum
    cp sum/correct.c right.c
    words=(fuzz sum right.c --count 5 --shards 1 --out state)
    mkdir state
    jq -nc --arg program "$PWD/right.c" --arg checksum "$(cat right.c sum/* | sha256sum | cut -c 1-16)" \
        '{format_version: 1, mode: "fuzz", problem: "folder", options: "--count 5", shards: 1, seed: 1} + $ARGS.named' >state/campaign.state
    campaign 0 "${words[@]}"
    echo >>right.c
    campaign 2 "${words[@]}"
}

# mine.c, whose header holds LINE.
solver_with() {
    mkdir -p "my solver"
    cp "$ROOT/docs/examples/mine.c" "my solver/right.h"
    echo '#include <tiltlab/marble.h>
#define fewest_tilts right_count
#include "right.h"
#undef fewest_tilts
int fewest_tilts(int rows, int columns, const char *const *board, int limit) {
    int count = right_count(rows, columns, board, limit);
#include "change.h"
    return count;
}' >"my solver/mine.c"
    echo "$1" >"my solver/change.h"
}

@test "an added solver goes to another host with its headers, under check, census and fuzz" {
    needs /usr/sbin/sshd
    start_sshd
    solver_with ''
    words=(13460 --add-solver "my solver/mine.c" --shards 2 --sshlogin "2/ssh -F $PWD/ssh_config 127.0.0.1")
    campaign 0 census "${words[@]}" --size 4x5 --out right
    jq -e 'any(.solvers[]; . == "mine")' right/census-13460-mine.c.json
    solver_with 'if (count == 3) count = 4;'
    campaign 2 census "${words[@]}" --size 4x5 --out right
    printed "different parameters or files"
    campaign 1 check "${words[@]}" --count 2000 --out wrong
    repeats 1 wrong/check-13460-mine.c.json
    printed mine
    expect 0 report wrong
    solver_with 'if (count == 3) *(volatile int *)0 = 1;'
    campaign 1 fuzz "${words[@]}" --count 2000 --out crash
    repeats 1 crash/fuzz-13460-mine.c.json
}

@test "a solver that does not compile starts no shard, and a census that one stops says so" {
    solver_with 'nonsense'
    campaign 1 check 13460 --add-solver "my solver/mine.c" --out state
    printed "compile-error"
    [[ ! -e state ]]
    solver_with 'if (count == 2) *(volatile int *)0 = 1;'
    campaign 1 census 13460 --size 4x5 --add-solver "my solver/mine.c" --shards 2 --out state
    printed "the counts are not whole"
    repeats 1 state/census-13460-mine.c.json
}

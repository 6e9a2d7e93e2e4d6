#!/usr/bin/env bats
# The line and the pattern that stress gives with a finding.
load ../support/support

# observed NAME TEXT: of the JSON that was printed.
observed() {
    # shellcheck disable=SC2016 # For jq to expand.
    holds 'any(.observations[]; .name == $name and (.text | contains($text)))' --arg name "$1" --arg text "$2" ||
        { jq .observations <<<"$output" && return 1; }
}

not_observed() {
    holds "all(.observations[]; .name != \"$1\")"
}

# on_one_board FILE [OPTION...]: the right answer is 1.
on_one_board() {
    echo "$EASY" >board
    expect 1 stress 13460 "$@" --case board --json
}

# only_case FILE [OPTION...]: on a problem of one case, so that no pattern is looked for at length.
only_case() {
    mkdir -p one && echo 5 >one/1.in && echo 1 >one/1.ans
    expect 1 stress ./one "$@" --json
}

@test "an exception on another thread has its line, and standard error is shown and saved" {
    printf 'import sys, threading\nprint("noted", file=sys.stderr)\ndef work():\n    [][3]\nthreading.Thread(target=work).start()\n' >my.py
    only_case my.py
    holds '.verdict == "wrong-answer" and .line == 4 and (.stderr | startswith("noted\n") and contains("\"my.py\", line 4"))'
    observed exception $'my.py:4: IndexError: list index out of range\n     4 | [][3]'
    grep -q noted "$(jq -r '.saved | rtrimstr(".in")' <<<"$output").err"
    echo 'import sys; print(*range(999), sep=chr(10), file=sys.stderr)' >long.py
    expect 1 stress ./one long.py --verbose
    printed $'Standard error, its end\n991\n'
}

@test "exceptions and endless loops have their lines in Java and JavaScript" {
    needs javac
    needs node
    cat >Main.java <<'END'
public class Main {
    public static void main(String[] words) throws Exception {
        int[] few = new int[2];
        if (System.in.read() == '5')
            new Thread(() -> few[7] = 1).start();
        else
            for (long i = 0; few[0] == 0; i++) few[1] += i % 3;
    }
}
END
    printf 'const text = require("fs").readFileSync(0, "utf8");\nif (text[0] == "5")\n    null.length;\nfor (let i = 0; ; i++) i %%= 3;\n' >my.js
    only_case Main.java
    observed exception "Main.java:5: Exception in thread"
    only_case my.js
    observed exception "my.js:3: TypeError"
    on_one_board Main.java --time-limit 1 --time 1
    observed hot-spot "Main.java:7"
    on_one_board my.js --time-limit 1 --time 1
    observed hot-spot "my.js:4"
}

@test "a wrong answer from C gets the sanitizers' line, and only the warnings that matter" {
    cat >my.c <<'END'
#include <stdio.h>
int main(void) {
    int n, last;
    char word[9];
    long long wide = 0;
    scanf("%d %s", &n, &word);
    for (int i = 0; i < n; i++)
        if (i == 2) last = i;
    int product = n * 1000000000;
    printf("%d\n", wide + product + last);
}
END
    only_case my.c
    holds '.verdict == "wrong-answer" and .line == 9'
    observed sanitizer "my.c:9: built with ASan and UBSan, it stops here: signed integer overflow"
    observed warning "my.c:10: the compiler warns: format"
    holds '.observations[] | select(.name == "warning") | .text | contains("And at") | not'
    only_case my.c --flags=-fsanitize=undefined
    observed sanitizer "my.c:9: built with your flags, it stops here"
}

@test "a variable that is never set and a missing return are pointed at" {
    printf '#include <stdio.h>\nint main(void) {\n    int n, sum;\n    scanf("%%d", &n);\n    while (n--) sum += n;\n    printf("%%d", sum);\n}\n' >unset.c
    only_case unset.c
    observed warning "uninitialized"
    printf 'int nothing() {\n}\nint main() { return nothing(); }\n' >forgot.cpp
    only_case forgot.cpp
    observed warning "no return statement"
}

@test "void main is told to return 0, but only if its output is right" {
    printf '#include <stdio.h>\nvoid main() {\n    printf("%%d\\n", ANSWER);\n}\n' >my.c
    only_case my.c --flags="-O2 -DANSWER=1"
    holds '.line == 2'
    observed exit-status "return 0"
    only_case my.c --flags="-O2 -DANSWER=2"
    not_observed exit-status
}

@test "a time-out shows where the time goes, in a screenful" {
    printf '#include <stdio.h>\nvolatile int spin = 1;\nint main(void) {\n    getchar();\n    while (spin) {}\n}\n' >my.c
    tiltlab gen 1600 --size 200x200 >big
    expect 1 stress 1600 my.c --case big --time-limit 0.5 --time 1
    printed "Input: the start of 202 lines"
    printed "my.c:5: "
    printed "Saved:"
    ((${#lines[@]} <= 20))
    printf 'import time\ninput()\ntime.sleep(99)\n' >asleep.py
    only_case asleep.py --time-limit 0.3
    observed hot-spot "asleep.py:3"
}

@test "an endless loop waits out the limit once, and PyPy is tried beside it" {
    needs pypy3
    cat >my.py <<END
import sys, time
while time.process_time() < 1.8: pass
open("$PWD/waits", "a").write(sys.implementation.name + "\n")
while True: pass
END
    expect 1 stress 13460 my.py --seed 1 --time-limit 2 --time 1 --json
    holds '.verdict == "time-limit" and .line == 2 and (.input | length < 30)'
    observed pypy "still running"
    [[ $(grep -c cpython waits) == 1 ]]
}

@test "a pass near the limit is told how PyPy does" {
    needs pypy3
    printf 'import sys, time\nwhile sys.implementation.name == "cpython" and time.process_time() < 0.6: pass\nprint(1)\n' >my.py
    echo "$EASY" >board
    expect 0 stress 13460 my.py --case board --time-limit 1.1
    printed "Under PyPy it passes its slowest case"
}

@test "a file is blamed if the program opens it and that matters, whatever its name" {
    printf '#include <stdio.h>\nint main(void) {\n    int n = 0;\n    freopen("data", "r", stdin);\n    scanf("%%d", &n);\n    printf("%%d", n - 4);\n}\n' >my.c
    only_case my.c
    observed file "reads the file data"
    printf '# open("input.txt")\ntry:\n    text = open("local.txt").read()\nexcept OSError:\n    text = input()\nprint(text)\n' >my.py
    only_case my.py
    not_observed file
    echo 'print(1, file=open("out.txt", "w"))' >my.py
    only_case my.py
    observed file "writes the file out.txt"
}

@test "state that is kept between tests is told from a mistake in one test" {
    variant fire.py my.py "print(escape())" $'print(last := escape() if _ == 0 else last)'
    expect 1 stress 5427 my.py --seed 1 --json
    observed state-between-tests "Each of the 2 tests"
    variant fire.py my.py "print(escape())" 'print(escape(), end="")'
    expect 1 stress 5427 my.py --seed 1 --out other --json
    observed layout "right characters"
    not_observed state-between-tests
}

@test "rows for columns is said of a program that is right on squares, and not of one that fails on lines" {
    variant monkey.py my.py "(height - 1) * stride + width - 1" "(width - 1) * stride + height - 1"
    expect 1 stress 1600 my.py --seed 1 --time 30 --json
    observed rows-for-columns "square grids"
    variant monkey.py my.py "print(-1 if" "print(-1 if height == 1 < width or"
    expect 1 stress 1600 my.py --seed 1 --time 30 --out other --json
    not_observed rows-for-columns
}

@test "debug lines are pointed out, and the mistake behind them is found in the same run" {
    variant marble.py my.py "answer = solve()" $'print("size", size)\nanswer = solve()'
    expect 1 stress 13460 my.py --seed 1 --count 100 --json
    observed extra-output "With that text left out, it passed 100 cases"
    sed -i 's/if board\[b\] == "O"/& != board[r]/' my.py
    expect 1 stress 13460 my.py --seed 1 --time 30 --out other --json
    observed extra-output '"size '
    holds '.likely_fault == "both-drop-wins" and .expected == "-1\n" and .got_sifted == "1\n" and (.got | startswith("size"))'
    observed only-when "and on 0 of"
}

@test "a problem folder's failures are told apart by their values" {
    sum_problem
    echo 'n = int(input()); print(sum(map(int, input().split()[:9])))' >my.py
    expect 1 stress ./sum my.py --seed 1 --time 30 --json
    observed only-when "It fails only when N >= 10:"
    observed only-when "N is value 1 of line 1"
}

@test "a program that prints one thing is told just that" {
    echo 'print(-1)' >my.py
    expect 1 stress 13460 my.py --seed 1 --time 30 --json
    holds '.likely_faults == [] and .line == null and (.observations | length == 1)'
    observed same-output 'It prints "-1" on every one'
}

@test "the counterexample is out before its explanation, and is saved even if that is interrupted" {
    echo "$EASY" >board
    printf '#!/bin/sh\nif grep -q "^Got" shown; then touch waiting; sleep 600; fi\necho 7\n' >my.sh
    chmod +x my.sh
    tiltlab stress 13460 --case board --time-limit 900 -- ./my.sh >shown &
    eventually test -e waiting
    kill -TERM $!
    wait $! || true
    grep -q '^Saved: ' shown
    [[ $(cat tiltlab-out/findings/13460/*.out) == 7 ]]
}

@test "a blow-up is shown on a small room, also when it was found on a large one" {
    cat >my.c <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
    static char map[1 << 21];
    long cells = 0;
    for (size_t i = fread(map, 1, sizeof map, stdin); i--;) cells += map[i] == '.';
    if (cells > 700) memset(calloc(40, 1 << 20), 1, 40 << 20);
    puts(getenv("NONE") ? map : "IMPOSSIBLE");
}
END
    tiltlab gen 5427 --family no-door --size 400x400 --seed 1 >big
    expect 1 stress 5427 my.c --flags=-O0 --case big --shrink --memory-limit 32 --json
    holds '.verdict == "memory-limit" and .bytes_before_shrinking > 100000 and (.input | length < 1100)'
}

#!/usr/bin/env bats
# Whatever is wrong with the machine, a right program passes or gets status 3 with the cause.
load ../support/support

# Each is right for the one board, and needs a little more than a trivial program does.
write_programs() {
    export TILTLAB_CACHE_MB=0
    echo "$EASY" >board
    cat >my.c <<'END'
#include <stdio.h>
int down(int n) { volatile char frame[200] = {1}; return n ? down(n - 1) * frame[0] : 1; }
int main(void) { printf("%d\n", down(100000)); }
END
    echo 'import threading as t; t.stack_size(1 << 28); t.Thread(target=print, args="1").start()' >my.py
    echo 'console.log(require("fs") && 1)' >my.js
    echo 'class Main { public static void main(String[] a) { System.out.println(1); } }' >Main.java
}

passes() {
    expect 0 stress 13460 "$1" --case board
}

fails_saying() {
    expect 3 stress 13460 "$1" --case board
    said "$2"
}

# under LIMITS COMMAND...: only tiltlab gets the limits, which bats could not live with.
under() {
    local limits=$1
    # shellcheck disable=SC2086,SC2317 # The limits are several words, and `expect` calls this.
    tiltlab() { (ulimit $limits && exec "$TILTLAB" "$@"); }
    "${@:2}"
    unset -f tiltlab
}

# A sanitized tiltlab cannot itself start in a small address space, and is tested without that limit.
small_address_space() {
    if grep -q __asan_init "$TILTLAB"; then echo "-c 0"; else echo "$@"; fi
}

# stand_in COMMAND SCRIPT: puts a script first on PATH.
stand_in() {
    mkdir -p tools
    printf '#!/bin/bash\n%s\n' "$2" >"tools/$1"
    chmod +x "tools/$1"
    PATH=$PWD/tools:$PATH
}

@test "soft limits are lifted" {
    write_programs
    under "-S -s 512 -f 8 -t 1 -n 40 $(small_address_space -v 200000 -d 200000)" passes my.c
    under "-S $(small_address_space -v 200000)" passes my.py
    under "-S $(small_address_space -d 200000)" passes my.py
}

@test "a hard limit that is too low is named before anything is built" {
    write_programs
    stand_in gcc "touch '$PWD/was-built'"
    under "-s 1024" fails_saying my.c "is 1024, and it needs 8192"
    under "-n 40" fails_saying my.c "ulimit -n"
    under "-f 8" fails_saying my.c "ulimit -f"
    under "-t 30" fails_saying my.c "ulimit -t"
    under "-u 200" fails_saying my.c "ulimit -u"
    under "-f 8" expect 3 stress 13460 --case board -- echo 1
    said "ulimit -f"
    under "-t 100" expect 3 stress 13460 my.c --case board --time-limit 100
    said "it needs 102"
    if ! grep -q __asan_init "$TILTLAB"; then
        under "-v 1000000" fails_saying my.c "ulimit -v"
        under "-d 1000000" fails_saying my.c "ulimit -d"
        under "-v 4000000" fails_saying Main.java "ulimit -v"
    fi
    [[ ! -e was-built ]]
}

@test "the hard limits of shared machines and CI are accepted" {
    write_programs
    under "-s 8192 -n 256 -u 4096 -t 600 -f 100000 $(small_address_space -v 4000000)" passes my.py
    under "-s 1024 -n 40 -f 8 -t 5" expect 0 check 13460 --count 9
}

@test "a crash under a hard limit on the stack gives no verdict" {
    write_programs
    under "-s 8192" fails_saying my.c "ulimit -s"
    said "SIGSEGV"
}

@test "a hard limit that explains nothing leaves a verdict alone" {
    write_programs
    echo 'int main(void) { return 7; }' >seven.c
    under "-s 8192 -n 256" expect 1 stress 13460 seven.c --case board --json
    holds '.verdict == "runtime-error"'
    echo 'int main(void) { return "No space left on device" }' >quoted.c
    expect 1 stress 13460 quoted.c --case board --json
    holds '.verdict == "compile-error"'
}

@test "a source gets a clean environment, and a command keeps the user's" {
    needs node
    write_programs
    export FORCE_COLOR=1 NODE_OPTIONS=--no-such-option PYTHONHOME=/nowhere MINE=1
    passes my.js
    passes my.py
    expect 0 stress 13460 --case board -- printenv MINE
}

@test "a TMPDIR with a colon, below a package.json" {
    needs javac
    needs node
    write_programs
    echo '{"type": "module"}' >"$TMPDIR/package.json"
    export TMPDIR=$TMPDIR/a:b JAVA_TOOL_OPTIONS=-no-such-option
    mkdir "$TMPDIR"
    passes Main.java
    passes my.js
}

@test "a java that is too old for javac is passed over, or named" {
    needs javac
    write_programs
    real_javac=$(command -v javac)
    stand_in java 'echo "java.lang.UnsupportedClassVersionError: Main" >&2; exit 1'
    passes Main.java
    stand_in javac "exec '$real_javac' \"\$@\""
    fails_saying Main.java UnsupportedClassVersionError
    said "even a trivial java program"
}

@test "a compiler that is killed, cannot write, or builds nothing" {
    write_programs
    stand_in gcc 'kill -KILL $$'
    fails_saying my.c "the compiler was killed"
    stand_in gcc 'echo "ld: final link failed: No space left on device" >&2; exit 1'
    fails_saying my.c "No space left on device"
    stand_in gcc 'echo "error: stdio.h is missing" >&2; exit 1'
    stand_in g++ 'exit 1'
    fails_saying my.c "stdio.h is missing"
    nothing_is_left
}

@test "a program that cannot be executed" {
    write_programs
    stand_in gcc "'$(command -v gcc)' \"\$@\" && chmod -x program"
    fails_saying my.c "cannot execute"
    said "Permission denied"
}

@test "a supervisor that dies" {
    write_programs
    printf '#include <signal.h>\n#include <unistd.h>\n' >last.c
    echo 'int main(void) { kill(getppid(), SIGKILL); pause(); }' >>last.c
    fails_saying last.c "the process that watched it ended"
    eventually nothing_is_left
}

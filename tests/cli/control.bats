#!/usr/bin/env bats
# Programs that misbehave get their verdict, and leave nothing behind.
load ../support/support

# misbehaves VERDICT BODY [OPTION...]
misbehaves() {
    printf '#include <%s.h>\n' stdio stdlib string unistd >my.c
    echo "int main(void) { $2 }" >>my.c
    echo "$EASY" >board
    expect 1 stress 13460 my.c --case board --json "${@:3}"
    holds ".verdict == \"$1\""
    nothing_is_left
}

@test "an endless loop" {
    misbehaves time-limit 'for (;;) {}' --time-limit 0.2
    holds '.detail | contains("CPU time")'
}

@test "a sleeper" {
    misbehaves time-limit 'sleep(600);' --time-limit 0.2
    holds '.detail | contains("sleeps or waits")'
}

@test "endless output" {
    misbehaves output-limit 'for (;;) puts("1");'
    holds '.detail == "printed more than 1 MB" and (.got | length == 65536)'
}

@test "a memory eater" {
    misbehaves memory-limit 'for (;;) { char *volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }' --memory-limit 64
}

@test "children that run away from their process group" {
    misbehaves wrong-answer 'if (!fork()) { setsid(); fork(); sleep(600); } usleep(20000);'
}

@test "more and more processes" {
    misbehaves runtime-error 'for (int i = 0; i < 100 && fork(); i++) {} sleep(600);'
}

@test "an exit status other than 0" {
    misbehaves runtime-error 'puts("1"); return 7;'
    holds '.detail == "exit status 7"'
}

@test "control characters in the output are shown escaped" {
    misbehaves wrong-answer 'printf("\033[2J\377");'
    expect 1 stress 13460 my.c --case board
    printed '\x1b[2J\xff'
    [[ $output != *$'\033'* ]]
}

@test "a program that never reads a large input" {
    tiltlab gen 5427 --family no-door --seed 1 >map
    expect 0 stress 5427 --case map -- echo IMPOSSIBLE
    printed passed
}

stop_by() {
    echo "import os, time; os.fork(); open('started', 'w'); time.sleep(600)" >my.py
    tiltlab "$2" 13460 my.py --time-limit 300 2>messages 3>&- &
    eventually compgen -G "$TMPDIR/tiltlab-*/run-*/started"
    kill "-$1" $!
    status=0
    wait $! || status=$?
}

@test "Ctrl-C and SIGTERM leave no process and no file" {
    for command in stress judge bench; do
        stop_by INT "$command"
        ((status == 130))
        grep -q interrupted messages
        nothing_is_left
    done
    stop_by TERM stress
    ((status == 143))
    nothing_is_left
    [[ -z $(ls -A tiltlab-out) ]]
}

@test "even SIGKILL leaves no process" {
    stop_by KILL stress
    eventually no_strays
}

#!/usr/bin/env bats
# Programs, names and machines as people have them.
load ../support/support

on_easy() {
    echo "$EASY" >easy
    expect "$1" stress 13460 "${@:2}" --case easy --time 1
}

@test "BOJ is defined" {
    printf '#include <stdio.h>\nint main(void) {\n#ifdef BOJ\nputs("1");\n#endif\n}\n' >my.c
    on_easy 0 my.c
}

@test "a Python module beside the source is used, unless it would hide the library's or is another student's" {
    mkdir -p class/kim
    echo 'import heapq, helper; print(heapq.nsmallest(1, helper.VALUES)[0])' | tee class/lee.py >class/kim/main.py
    echo 'from deeper import VALUES' | tee class/helper.py >class/kim/helper.py
    echo 'VALUES = [3, 1]' | tee class/deeper.py >class/kim/deeper.py
    echo 'raise SystemExit(9)' >class/kim/heapq.py
    on_easy 0 class/kim/main.py
    printed "It uses helper.py, deeper.py beside it"
    echo 'VALUES = [3, 2]' >class/kim/deeper.py
    on_easy 1 class/kim/main.py
    needs_landlock
    cp class/deeper.py class/kim
    mv easy 1.in
    expect 1 judge 13460 class --suite 1.in --json
    holds '[.programs[] | select(.verdict == "passed") | .path] == ["class/kim/main.py"]'
}

@test "Python 2 and Microsoft's C are told what they are" {
    echo 'print 1' >old.py
    on_easy 1 old.py
    printed "This is Python 2"
    echo 'print(len(raw_input()))' >old.py
    on_easy 1 old.py
    printed "This is Python 2"
    echo 'print(len(undefined()))  # raw_input' >new.py
    on_easy 1 new.py
    [[ $output != *"Python 2"* ]]
    printf '#include <stdio.h>\nint main(void) { int n; scanf_s("%%d", &n); }\n' >my.c
    on_easy 1 my.c
    printed "Write scanf"
    printf '#include <conio.h>\nint main(void) {}\n' >my.c
    on_easy 1 my.c
    printed "conio.h and windows.h are Microsoft's"
}

@test "right tokens on other lines pass where tokens are compared, and are a presentation error by lines" {
    variant graph.py tall.py "print(" 'print(sep="\n", end="\n\n", *(lambda *words: words)('
    sed -i '$s/$/)/' tall.py
    expect 0 stress 6118 tall.py --count 5
    tiltlab gen 6118 --size 3x2 >1.in
    expect 0 judge 6118 tall.py --suite 1.in
    mkdir p
    cp 1.in p/
    cp "$PROGRAMS/graph.py" p/correct.py
    expect 1 stress ./p tall.py --json
    holds '.verdict == "presentation-error" and any(.remarks[]; contains("--tokens"))'
    expect 0 stress ./p tall.py --tokens
    variant graph.py padded.py "print(" 'print(end="  \r\n\n", *(lambda *words: words)('
    sed -i '$s/$/)/' padded.py
    expect 0 stress ./p padded.py
}

@test "a folder that a killed run left is cleared by the next, and no other is" {
    mkdir -m 700 "$TMPDIR/tiltlab-master"
    echo "$EASY" >easy
    tiltlab stress 13460 --case easy --time-limit 600 -- sh -c 'touch began; sleep 600' 3>&- &
    eventually test -e began
    expect 0 stress 13460 --case easy -- echo 1
    [[ $(find "$TMPDIR" -mindepth 1 -maxdepth 1 | wc -l) == 2 ]]
    kill -KILL $!
    wait $! || true
    expect 0 stress 13460 --case easy -- echo 1
    [[ $(ls "$TMPDIR") == tiltlab-master ]]
}

@test "a kernel with no memfd_create is told of WSL 2" {
    gcc -DMISSING_CALL=SYS_memfd_create -o without "$PROGRAMS/without_call.c"
    run -3 ./without tiltlab stress 13460 --count 1 -- echo 1
    printed "use WSL 2"
}

@test "only near misses are suggested, and another command's option is called that" {
    expect 2 solve 13460 --count 5
    said "it belongs to test, stress, "
    expect 2 list --jobs 2
    said "it belongs to "
    expect 2 stress 13460 --uot
    said "did you mean '--out'?"
    expect 2 list --jabs
    said "choose from"
    POSIXLY_CORRECT=1 expect 0 gen 13460 --count 2 --size 3x5 --seed 1
}

@test "text after a JSON object is damage" {
    tiltlab check 13460 --count 5 --out .
    echo '{}' >>check-13460.json
    expect 2 bench 13460 --baseline check-13460.json
    said "more text follows"
}

@test "no escape sequence in a name reaches the terminal, and a tab stays a tab" {
    name=$'a\e[31mb'
    mkdir "$name"
    printf 'int main(void) {\n\treturn *(volatile int *)0;\n}\n' >"$name/$name.c"
    echo "$EASY" >"$name/$name.in"
    echo nonsense >"$name/$name.bad"
    {
        tiltlab stress 13460 "$name/$name.c" --case "$name/$name.in" --out "$name" --time 1
        tiltlab judge 13460 "$name/$name.c" --suite "$name" --out "$name" --csv
        tiltlab judge 13460 "$name/$name.c" --suite "$name" --out "$name" --feedback "$name/$name"
        tiltlab validate 13460 "$name/$name".{in,bad}
        tiltlab verify 13460 "$name/$name".{in,bad}
        tiltlab gen 13460 --out "$name/gen"
        tiltlab suite 13460 --out "$name/suite" --count 12
        tiltlab suite 13460 --score "$name/suite"
        tiltlab report "$name"
        tiltlab solve 13460 "--$name"
        tiltlab check 13460 --count "$name"
        tiltlab "$name"
    } >shown 2>&1 || true
    grep -q 'a\\x1b\[31mb.c:2: built with ASan' shown
    [[ -z $(grep -a $'\e' shown | cat -v | tee /dev/stderr) ]]
    printf '%s\n' 'import sys; sys.exit("a\tb")' >my.py
    on_easy 1 my.py
    printed $'a\tb'
}

@test "a long Hangul name is cut between characters" {
    name=$(printf '가%.0s' {1..80})
    expect 2 solve 13460 "x$name/$name/$name/$name/$name/$name/$name/$name/$name/$name"
    [[ $stderr == *"cut short"* && $stderr != *'\x'* ]]
    sum_problem
    mv sum "$name"
    expect 1 stress "$name" wrong.py --time 1 --seed 1
    find tiltlab-out | iconv -f UTF-8 -t UTF-8 >/dev/null
}

@test "a clone that converts line ends keeps the scripts whole" {
    git init -q .
    cp "$ROOT/.gitattributes" "$ROOT/scripts/build" .
    git add build .gitattributes
    rm build
    git -c core.autocrlf=true checkout build
    cmp build "$ROOT/scripts/build"
}

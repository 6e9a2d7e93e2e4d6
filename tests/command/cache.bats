#!/usr/bin/env bats
# A build is reused exactly when nothing that it depends on has changed.
load support

# Starts with an empty cache, and with these compilers writing their arguments to `calls`.
watch() {
    export XDG_CACHE_HOME=$BATS_TEST_TMPDIR/cache
    BUILDS=$XDG_CACHE_HOME/tiltlab/builds
    echo "$EASY" >board
    mkdir tools
    local tool
    for tool in "$@"; do
        printf '#!/bin/bash\necho "$*" >>%q\nexec %q "$@"\n' "$PWD/calls" "$(command -v "$tool")" >"tools/$tool"
        chmod +x "tools/$tool"
    done
    PATH=$PWD/tools:$PATH
}

bound_by() {
    export TILTLAB_CACHE_MB=$1
}

# answers NUMBER FILE [OPTION...]
answers() {
    : >calls
    expect "$(($1 != 1))" stress 13460 "${@:2}" --case board --json
    (($1 == 1)) || holds ".got == \"$1\\n\""
}

built() {
    answers "$@"
    [[ -s calls ]]
}

reused() {
    answers "$@"
    [[ ! -s calls ]]
}

# printer FILE FIRST_LINES: a program that prints ANSWER.
printer() {
    printf '%b\n#include <stdio.h>\nint main(void) { printf("%%d\\n", ANSWER); }\n' "$2" >"$1"
}

@test "a hit starts no compiler, and keeps the notes and the command" {
    watch gcc g++
    printer my.c '#include <cstdio>\n#define ANSWER 1'
    built 1 my.c
    first=$(jq -c '[.notes, .build]' <<<"$output")
    contains "$first" "holds C++"
    reused 1 my.c
    holds "[.notes, .build] == $first"
    mkdir elsewhere
    cp my.c elsewhere/copy.c
    reused 1 elsewhere/copy.c
    holds '.build | contains("copy.c")'
}

@test "Python and Java are cached too" {
    needs javac
    watch python3 javac
    echo 'print(1)' >my.py
    echo 'package a.b; class Main { static class One { int value = 1; }
          public static void main(String[] a) { System.out.println(new One().value); } }' >Main.java
    for file in my.py Main.java; do
        built 1 "$file"
        reused 1 "$file"
    done
}

@test "the source, the flags and the compiler all count" {
    watch gcc
    printer my.c '#ifndef ANSWER\n#define ANSWER 1\n#endif'
    built 1 my.c
    built 2 my.c --flags -DANSWER=2
    sed -i 's/"\$@"/-DANSWER=3 &/' tools/gcc
    built 3 my.c
    printer my.c '#undef ANSWER\n#define ANSWER 4'
    built 4 my.c
}

@test "headers count: nested, newly shadowing, and named by a macro or a flag" {
    watch gcc
    mkdir library
    printer my.c '#include "library/outer.h"'
    echo '# include "inner.h"' >library/outer.h
    echo '#define ANSWER 1' >inner.h
    built 1 my.c
    reused 1 my.c
    echo '#define ANSWER 2' >inner.h
    built 2 my.c
    echo '#define ANSWER 3' >library/inner.h
    built 3 my.c

    printer macro.c '#define NAME "inner.h"\n#include NAME'
    printer flag.c ''
    for answer in 4 5; do
        echo "#define ANSWER $answer" >inner.h
        built "$answer" macro.c
        built "$answer" flag.c --flags "-include $PWD/inner.h"
    done
}

@test "a header saved during a build leaves nothing under the old key" {
    watch gcc
    printer my.c '#include "answer.h"'
    echo '#define ANSWER 1' >answer.h
    echo '#define ANSWER 2' >saved.h
    sed -i "2i mv $PWD/saved.h $PWD/answer.h 2>/dev/null" tools/gcc
    built 2 my.c
    echo '#define ANSWER 1' >answer.h
    built 1 my.c
}

@test "an interpreter that has gone from behind its wrapper is looked for again" {
    interpreter=$(python3 -c 'import os, sys; print(os.path.realpath(sys.executable))')
    watch python3
    mkdir old new
    ln -s "$interpreter" old/python
    printf '#!/bin/bash\necho called >>%q/calls\nexec %q/*/python "$@"\n' "$PWD" "$PWD" >tools/python3
    echo 'print(1)' >my.py
    built 1 my.py
    reused 1 my.py
    mv old/python new
    built 1 my.py
}

@test "a damaged or unusable cache only costs time" {
    watch gcc
    printer my.c '#define ANSWER 1'
    built 1 my.c
    entries=("$BUILDS"/*)
    printf 'damage' | dd of="${entries[0]}" bs=1 seek=3000 conv=notrunc status=none
    built 1 my.c
    truncate -s 3 "${entries[0]}"
    built 1 my.c
    reused 1 my.c
    XDG_CACHE_HOME=$PWD/board built 1 my.c
}

@test "the entries used longest ago make room" {
    watch gcc
    bound_by 2.5
    for name in a b c; do
        printer "$name.c" "#define ANSWER 1\nchar ${name}[1 << 20] = {1};"
    done
    built 1 a.c
    built 1 b.c
    reused 1 a.c
    built 1 c.c
    reused 1 a.c
    built 1 b.c
}

@test "runs share a cache in which they evict each other's builds" {
    watch gcc
    bound_by 0.04
    runs=()
    for run in {1..12}; do
        printer "$run.c" "#define ANSWER 1\nint kind = $((run % 4));"
        tiltlab stress 13460 "$run.c" --case board --out "out-$run" >/dev/null 3>&- &
        runs+=($!)
    done
    for run in "${runs[@]}"; do
        wait "$run"
    done
    bytes=$(cat "$BUILDS"/* | wc -c)
    ((bytes > 0 && bytes <= 42000))
}

@test "testlib.h is compiled once, and only where that changes nothing" {
    watch g++
    printf '#ifndef OFFSET\n#define OFFSET 0\n#endif\nconst int ANSWER = 1 + OFFSET;\n' >testlib.h
    printer first.cpp '// One.\n#include "testlib.h"'
    printer second.cpp '/* Two. */ #include "testlib.h"'
    # With -H the compiler lists its headers, and marks a compiled one with `!`.
    sed -i "s|\"\$@\"|-H & 2>>$PWD/calls|" tools/g++
    built 1 first.cpp
    grep -q c++-header calls
    built 1 second.cpp
    [[ $(<calls) != *c++-header* ]]
    grep -q '^! .*testlib.h.gch' calls
    built 1 second.cpp --flags '-O0 -Wl,--as-needed' # As a generator has flags for the linker.
    grep -q '^! .*testlib.h.gch' calls

    printer offset.cpp '#define OFFSET 1\n#include "testlib.h"'
    built 2 offset.cpp
    sed -i 's/= 1/= 3/' testlib.h
    built 3 second.cpp
}

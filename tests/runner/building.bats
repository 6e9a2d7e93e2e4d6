#!/usr/bin/env bats
# A program is built as it is by hand and on a judge: with its flags, headers, packages and stack.
load ../support/support

# gets VERDICT FILE [OPTION...]: judged, and so confined, on one test whose answer is 1.
gets() {
    needs_landlock
    [[ -d tests ]] || { mkdir tests && echo 0 >tests/1.in && echo 1 >tests/1.out; }
    local wanted=1
    [[ $1 != passed ]] || wanted=0
    expect "$wanted" judge ./tests "${@:2}" --jobs 1 --json
    holds "[.programs[].verdict] | unique == [\"$1\"]"
}

# write FILE LINE...
write() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

@test "the default build hides no error, and shows errors rather than warnings" {
    write narrow.cpp 'char letters[] = {1000};' 'int main() { __builtin_puts("1"); }'
    gets compile-error narrow.cpp
    write asked.c '#pragma GCC diagnostic error "-Wreturn-type"' 'int f(void) {}' \
        'int main(void) { __builtin_puts("1"); }'
    gets compile-error asked.c
    for n in {1..60}; do echo "char overflows$n = 1000;"; done >noisy.c
    cp noisy.c broken.c
    echo 'int main(void) { __builtin_puts("1"); }' >>noisy.c
    gets passed noisy.c
    echo 'int main(void) { return missing; }' >>broken.c
    expect 1 stress ./tests broken.c
    printed "broken.c:61:25: error"
    [[ $output != *warning* ]]
}

@test "a course's flags are neither undone nor worked around" {
    local course='-Wall -Wextra -Werror -ansi -pedantic'
    write right.c '#include <math.h>' '#include <stdio.h>' 'static int fileno = 1;' \
        'int main(void) { volatile double x = 1; printf("%.0f\n", pow(x, x) * fileno); return 0; }'
    gets passed right.c --flags "$course"
    write class/unused.c '#include <stdio.h>' 'int main(void) { int x; puts("1"); return 0; }'
    write class/comment.c '#include <stdio.h>' 'int main(void) { puts("1"); return 0; } // C99'
    write class/plus.c '#include <cstdio>' 'int main() { std::puts("1"); }'
    gets passed class
    gets compile-error class --flags "$course"
    write new.cpp 'consteval int one() { return 1; }' 'int main() { __builtin_printf("%d\n", one()); }'
    gets compile-error new.cpp --flags -O1
    gets passed new.cpp --flags -std=c++20
}

@test "experiments build what -Werror let through" {
    write tests/1.in 0
    write tests/1.out 1
    write my.c '#include <stdio.h>' 'int cells[2], after[9];' 'int main(void) { volatile int at = 2;' \
        'printf("%d\n", cells[at]);' 'if (after[0] = at) return 0; return 0; }'
    expect 1 stress ./tests my.c --flags '-O1 -Werror' --json
    holds '[.observations[].name] | index("sanitizer") != null'
    sed -i 's/cells\[at\]/cells[0]/' my.c
    expect 1 stress ./tests my.c --flags '-O1 -Werror' --verbose
    printed "assignment used as truth value"
}

@test "the user's flags stand in Rust and Java too" {
    needs rustc
    needs javac
    write my.rs 'fn main() { let async = 2; println!("1"); }'
    gets passed my.rs --flags '--edition 2015'
    gets compile-error my.rs --flags '--edition 2015 -D warnings'
    write Main.java 'public class Main { public static void main(String[] a) { System.out.println(1); } }'
    gets passed Main.java --flags '-Xlint:all -Werror'
    sed -i 's/System/java.util.List raw = null; &/' Main.java
    gets compile-error Main.java --flags '-Xlint:all -Werror'
}

@test "paths in flags start from the current folder, whatever its name" {
    mkdir "내 수업" && cd "내 수업"
    write include/one.h 'int one(void);'
    write course/one.c '#include "value.h"' 'int one(void) { return VALUE; }'
    write course/value.h '#define VALUE 1'
    mkdir lib && gcc -c course/one.c -o one.o && ar rc lib/libone.a one.o
    write class/my.c '#include <one.h>' 'int main(void) { __builtin_printf("%d\n", one()); }'
    for flags in '-Iinclude course/one.c' '-I include one.o' '-isystem ./include -Llib -lone' \
        '-idirafter include lib/libone.a' '-Iinclude -Wl,-L,lib -l one'; do
        gets passed class --flags "$flags"
    done
    touch VALUE
    write value.c 'int main(void) { __builtin_printf("%d\n", VALUE); }'
    gets passed value.c --flags '-U VALUE -include course/value.h'
    write course/value.h '#define VALUE 2'
    gets wrong-answer value.c --flags '-U VALUE -include course/value.h'
}

@test "old C is built by a GCC that refuses it by default, unless the flags are strict" {
    write tools/gcc '#!/bin/bash' '# As GCC does since version 14.' \
        'words=(-Werror=implicit-int)' \
        "for word; do [[ \$word == -fpermissive ]] && words=(\"\${words[@]:1}\") || words+=(\"\$word\"); done" \
        "exec $(command -v gcc) \"\${words[@]}\""
    chmod +x tools/gcc
    write old.c 'main(argc) { int new = 1; printf("%d\n", new); return 0; }'
    write tests/1.in 0
    write tests/1.out 1
    PATH=$PWD/tools:$PATH
    expect 0 stress ./tests old.c
    printed "old C"
    expect 0 stress ./tests old.c --flags '-O1 -std=c99'
    expect 1 stress ./tests old.c --flags '-std=c99 -pedantic-errors'
}

@test "an extension may be in capitals" {
    write class/A.PY 'print(1)'
    write class/b.Cpp 'int main() { bool one = true; __builtin_printf("%d\n", one); }'
    write class/kim/MAIN.C '#include "ONE.H"' 'int main(void) { int new = ONE; __builtin_printf("%d\n", new); }'
    write class/kim/ONE.H '#define ONE 1'
    write class/lee.C 'int main() { __builtin_printf("%d\n", (int)sizeof '"'a'"'); }'
    gets passed class
    holds '.programs | length == 4'
}

@test "the command that is shown takes no file's name for an option" {
    write ./-one.py 'print(1)'
    gets passed ./-one.py
    expect 0 stress ./tests ./-one.py
    printed "python3 ./-one.py"
}

@test "Python packages beside a program are found, and a change in one counts" {
    write class/kim/main.py 'import sys; import whole' 'from plain.deep import (  # No __init__.py.' \
        '    first as a,' '    second)' 'print(whole.value * a.value * second.value)'
    write class/kim/whole/__init__.py 'value = __import__("whole.late").late.value'
    write class/kim/whole/late.py 'value = 1'
    write class/kim/plain/deep/first.py 'from ..base import value'
    write class/kim/plain/deep/second.py 'from . import first' 'value = first.value'
    write class/kim/plain/base.py 'value = 1'
    gets passed class
    expect 0 stress ./tests class/kim/main.py
    printed "It uses whole/, plain/ beside it"
    write class/kim/plain/base.py 'value = 2'
    gets wrong-answer class
}

@test "a folder beside a program hides no module of Python's library" {
    write heapq/__init__.py 'raise SystemExit(9)'
    write math/gcd.py 'raise SystemExit(9)'
    write my.py 'import heapq' 'from math import gcd' 'print(gcd(*heapq.nsmallest(2, [2, 3, 4])))'
    gets passed my.py
    expect 0 stress ./tests my.py --json
    holds '.notes == []'
}

@test "JavaScript finds modules in subfolders" {
    needs node
    write class/kim/main.js 'console.log(require("./lib").one); // require("./input.txt")'
    write class/kim/input.txt 0
    write class/kim/lib/index.js 'exports.one = require("../data/one.json");'
    write class/kim/data/one.json 1
    gets passed class
    expect 0 stress ./tests class/kim/main.js
    printed "It uses lib/, data/ beside it"
}

@test "headers in CP949 and UTF-16 count as in UTF-8, wherever they lie" {
    write tests/1.in 0
    write tests/1.out '가 나 다 라'
    mkdir -p class/kim/sub common flagged
    printf '#include "../second.h"\r\n#define FIRST "가"\r\n' | iconv -t UTF-16 -f UTF-8 >class/kim/sub/first.h
    echo '#define SECOND "나"' | iconv -f UTF-8 -t CP949 >class/kim/second.h
    echo '#define THIRD "다"' | iconv -f UTF-8 -t CP949 >common/third.h
    echo '#define FOURTH "라"' | iconv -f UTF-8 -t CP949 >flagged/fourth.h
    write class/kim/main.c '#include "sub/first.h"' '#include <third.h>' '#include <fourth.h>' \
        'int main(void) { __builtin_puts(FIRST " " SECOND " " THIRD " " FOURTH); }'
    gets passed class --include common --flags -Iflagged
    mv flagged/fourth.h common
    gets passed class --include common
    echo '#define SECOND "너"' | iconv -f UTF-8 -t CP949 >class/kim/second.h
    gets wrong-answer class --include common
}

@test "no copy is made of a file that a confined compiler may not read" {
    write tests/1.in 0
    write tests/1.out 1
    write class/kim/main.c '#include "own.h"' 'int main(void) { __builtin_printf("%d\n",' \
        '#include "../../tests/1.out"' '); }'
    echo '// 가' | iconv -f UTF-8 -t CP949 >class/kim/own.h
    expect 0 stress ./tests class/kim/main.c
    gets compile-error class
}

@test "Python reads a source in the encoding that it declares" {
    printf '# coding: iso-8859-15\nprint(len("\xe7\xe3") - 1)\n' >declared.py
    gets passed declared.py
    printf '# coding: utf-8\nprint(len("\xb0\xa1"))\n' >mistaken.py
    gets passed mistaken.py
}

@test "the stack may take the whole memory limit, and endless recursion is shown its line" {
    write deep.c 'int main(void) { volatile char room[400 << 20]; room[0] = 1; __builtin_printf("%d\n", room[0]); }'
    gets passed deep.c --memory-limit 420
    write endless.c 'int down(volatile int depth) {' 'return down(depth + 1) * depth + depth; }' \
        'int main(void) { return down(1); }'
    expect 1 stress ./tests endless.c --memory-limit 64 --json
    holds '.verdict == "memory-limit" and .line <= 2 and .line >= 1'
}

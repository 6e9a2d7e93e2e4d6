#!/usr/bin/env bats
# Each language, and each obstacle between a real file and a run.
load ../support/support

# right_and_wrong SOURCE FROM TO [OPTION...]: the change lets an 11th tilt in.
right_and_wrong() {
    expect 0 stress 13460 "$PROGRAMS/$1" --count 80 --seed 1 --json "${@:4}"
    right=$output
    variant "$1" "$1" "$2" "$3"
    expect 1 stress 13460 "$1" --seed 1 --json "${@:4}"
    holds '.verdict == "wrong-answer" and .got == "11\n"'
    nothing_is_left
    output=$right
}

passes() {
    expect 0 stress 13460 "$@" --count 30 --seed 1
}

@test "C" {
    expect 0 stress 13460 "$PROGRAMS/marble.c" --count 300 --json
    holds '.quick_cases > 200'
    sed 's/best = 11/best = 12/; s/best == 11/best == 12/' "$PROGRAMS/marble.c" >my.c
    expect 1 stress 13460 my.c --json
    holds '.likely_fault == "eleventh-tilt"'
}

@test "C++, reading before main" {
    right_and_wrong marble.cpp "< 10" "<= 10"
    holds '.quick_cases > 50 and .notes == [] and .time_limit == 2'
}

@test "PyPy" {
    needs pypy3
    right_and_wrong marble.py ">= 10" "> 10" --language pypy
    holds '.quick_cases > 50 and (.build | startswith("pypy3")) and .time_limit == 8'
}

@test "Java, with statics, a thread and System.exit" {
    needs javac
    right_and_wrong Marble.java "< 10" "<= 10"
    holds '.quick_cases > 50 and (.notes | length == 1)'
}

@test "Java: a package, Hangul names, CP949, and any file name" {
    needs javac
    { echo 'package 백준.bfs; // 구슬 탈출' && sed 's/class Marble/class 구슬/' "$PROGRAMS/Marble.java"; } | iconv -f UTF-8 -t CP949 >"13460 (2).java"
    passes "13460 (2).java"
    printed "saved in CP949"
    printed "백준.bfs.구슬"
}

@test "Java: exceptions, endless loops and a full heap" {
    needs javac
    echo "$EASY" >board
    for pair in 'runtime-error|int x = new int[0][a.length];' 'time-limit|for (;;) {}' 'memory-limit|long[] x = new long[1 << 27];'; do
        echo "class Main { public static void main(String[] a) { ${pair#*|} } }" | sed 's/new int\[0\]/(&)/' >Main.java
        expect 1 stress 13460 Main.java --case board --time-limit 1.5 --memory-limit 128 --json
        holds ".verdict == \"${pair%%|*}\""
    done
    nothing_is_left
}

@test "JavaScript, reading /dev/stdin" {
    needs node
    right_and_wrong marble.js "tilts <= 10" "tilts <= 11"
    holds '.quick_cases > 50'
}

always_one() {
    echo "$EASY" >easy
    echo "$ELEVEN" >eleven
    expect 1 stress 13460 "$1" --case easy --case eleven --json
    holds '.cases == 2 and .got == "1\n"'
}

@test "Rust" {
    needs rustc
    echo 'fn main() { println!("1"); }' >my.rs
    always_one my.rs
}

@test "Go" {
    needs go
    printf 'package main\nimport "fmt"\nfunc main() { fmt.Println(1) }\n' >my.go
    always_one my.go
}

@test "Java: BOJ, a deep stack, a class beside it, and no main" {
    needs javac
    echo "$EASY" >easy
    echo 'import java.util.*; public class Main { public static void main(String[] a) { Queue<String> q = new ArrayDeque<>();
        System.out.println(Deep.down(4000000) + Integer.getInteger("BOJ")); } }' >Main.java
    echo 'class Deep { static int down(int n) { return n == 0 ? 0 : down(n - 1) * n; } }' >Deep.java
    echo 'class Queue {}' >Queue.java
    expect 0 stress 13460 Main.java --case easy --time-limit 60
    printed "It uses Deep.java beside it"
    expect 1 stress 13460 Deep.java --case easy
    printed "It has no main method"
    sed -i 's/Deep.down/down/; s/} }$/}\nstatic int down(int n) { return down(n) * n; } }/' Main.java
    expect 1 stress 13460 Main.java --case easy --memory-limit 160 --time 1
    printed "Main.java:3: given a stack of 32 MB, it recurses until that overflows here"
}

@test "JavaScript: a module, a file beside it, ./dev/stdin, and the memory limit that is printed" {
    needs node
    echo "$EASY" >easy
    echo 'export const one = (text) => text.length && 1;' >one.mjs
    echo 'import fs from "fs"; import { one } from "./one.mjs"; fs.writeFileSync("x", ""); console.log(one(fs.readFileSync("./dev/stdin")));' >my.mjs
    expect 0 stress 13460 my.mjs --case easy
    cp easy 1.in
    echo 'console.log(new Uint8Array(150 << 20).fill(1)[0]);' >big.js
    expect 1 judge 13460 big.js --suite 1.in --memory-limit 128 --json
    holds '.programs[0].detail == "used more than 128 MB of memory"'
}

@test "TypeScript, C# and Ruby run, confined too, and their exceptions have lines" {
    needs_landlock
    for tool in esbuild node mcs ruby; do needs "$tool"; done
    mkdir class
    echo "$EASY" >1.in
    echo "$ELEVEN" >2.in
    printf 'const text: string = require("fs").readFileSync(0, "utf8");\nif (text[0] == "7")\n    throw new Error("no");\nconsole.log(1);\n' >class/a.ts
    printf 'class P { static void Main() {\nif (System.Console.Read() == 55)\n    throw new System.Exception("no");\nSystem.Console.WriteLine(1); } }\n' >class/b.cs
    printf 'text = gets\nif text[0] == "7"\n  raise "no"\nend\nputs 1\n' >class/c.rb
    mkdir tests && mv ./*.in tests
    expect 1 judge 13460 class --suite tests --json
    holds '[.programs[] | .confined and .cases == 1 and .verdict == "runtime-error"] == [true, true, true]'
    for file in class/*; do
        expect 1 stress 13460 "$file" --case tests/2.in --time 1 --json
        holds '.line == 3'
    done
}

# It is built only once, since that takes seconds: in a collection, and so confined.
@test "Kotlin" {
    needs kotlinc
    needs javac
    # It leaves the last wall unread and changes a global; neither may reach the next case.
    # Its package is beside that of the annotations in Kotlin's library.
    sed -e '1i package org.jetbrains.study' \
        -e 's/List(height) .*/List(height - 1) { readLine()!! } + "##########"/' \
        -e 's/println(solve())/println(solve() + runs++)/; $a var runs = 0' "$PROGRAMS/marble.kt" >my.kt
    TILTLAB_PROBLEMS=$PWD expect 0 stress 13460 my.kt --count 40 --seed 1 --json
    holds '.quick_cases > 25 and .notes == []'
}

@test "the other languages build and run confined, afresh and on their quick paths" {
    needs_landlock
    for tool in javac node go rustc pypy3; do needs "$tool"; done
    mkdir class
    echo "$EASY" >1.in
    printf '#include <cstdio>\nint main() { std::puts("1"); }\n' >class/a.cpp
    cp "$PROGRAMS"/{marble.py,Marble.java} class
    echo 'require("fs").readFileSync("/dev/stdin"); console.log(1)' >class/a.js
    echo 'package main; import "fmt"; func main() { fmt.Println(1); println("a secret") }' >class/a.go
    echo 'fn main() { std::thread::spawn(|| println!("1")).join().unwrap(); }' >class/a.rs
    expect 0 judge 13460 class --suite 1.in --language pypy --json
    holds '[.programs[].confined] == [range(6) | true]'
    [[ -s $XDG_CACHE_HOME/tiltlab/go/filled-by ]]
    run -1 grep -rl "a secret" "$XDG_CACHE_HOME/tiltlab/go"
    cp "$PROGRAMS/marble.js" class
    for words in Marble.java marble.js "marble.py --language pypy"; do
        read -ra words <<<"class/$words"
        TILTLAB_PROBLEMS=$PWD/class expect 0 stress 13460 "${words[@]}" --count 8 --seed 1 --jobs 1 --json
        holds '.quick_cases > 0'
    done
}

@test "awkward paths, a byte-order mark and CP949; the file is never changed" {
    export TMPDIR="$TMPDIR/with space"
    folder="내 풀이/it's \"\$(touch hacked)\" {flags}"
    mkdir -p "$TMPDIR" "$folder"
    { printf '\xef\xbb\xbf' && cat "$PROGRAMS/marble.c"; } >"$folder/-구슬 1.c"
    { echo '# 구슬' && cat "$PROGRAMS/marble.py"; } | iconv -f UTF-8 -t CP949 >"$folder/구슬.py"
    before=$(cksum "$folder"/*)
    for file in "$folder"/*; do
        passes "$file" --json
        holds '.quick_cases > 15'
    done
    [[ $(cksum "$folder"/*) == "$before" && ! -e hacked ]]
}

@test "a global called visit, C++ in a .c file, and pch.h" {
    { printf '#include "pch.h"\n#include <variant>\n#include <map>\nusing namespace std;\nint visit[9];\nint use() { return visit[0]; }\n' &&
        cat "$PROGRAMS/marble.c"; } >my.cpp
    passes my.cpp
    printed "built as C++14"
    printed "pch.h"
    cp "$PROGRAMS/marble.cpp" my.c
    passes my.c
    printed "holds C++"
}

@test "ONLINE_JUDGE is defined, the stack is large, and flags can be replaced" {
    variant marble.c my.c "char line[16];" $'char line[16];\nvolatile char deep[100 << 20]; deep[0] = 1;\n#if !defined(ONLINE_JUDGE) || defined(MINE)\nfreopen("input.txt", "r", stdin);\n#endif'
    passes my.c
    passes my.c --flags '-O1 -static'
    expect 1 stress 13460 my.c --flags '-O0 -DMINE'
    printed "-O0 -DMINE"
    printed "reads the file input.txt"
}

@test "a program that reads input.txt is told so" {
    variant marble.py my.py "open(0)" "open('input.txt')"
    expect 1 stress 13460 my.py
    printed "reads the file input.txt"
    variant marble.py my.py "open(0)" "open('C:/Users/me/input.txt')"
    expect 1 stress 13460 my.py
    printed "reads the file C:/Users/me/input.txt"
}

@test "debug lines around a right answer are named, and around a wrong one are not" {
    variant marble.py my.py "answer = solve()" $'print("read", size, end=": ")\nanswer = solve()'
    expect 1 stress 13460 my.py
    printed "extra text"
    echo 'print("debug"); print(1)' >my.py
    expect 1 stress 13460 my.py
    [[ $output != *"extra text"* ]]
}

@test "compile errors name the user's file" {
    echo 'print(1' >"my one.py"
    expect 1 stress 13460 "my one.py" --json
    holds '.verdict == "compile-error" and (.detail | contains("my one.py") and contains("SyntaxError"))'
    echo 'int main() { return x; }' >mine.cpp
    expect 1 stress 13460 mine.cpp
    printed "mine.cpp:1:21: error"
}

@test "a missing compiler is named by its package" {
    run -3 env PATH=/nowhere "$TILTLAB" stress 13460 "$PROGRAMS/Marble.java"
    printed "default-jdk-headless"
    expect 2 stress 13460 "$ROOT/LICENSE"
    said "--language"
}

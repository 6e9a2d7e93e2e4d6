#!/usr/bin/env bats
# A problem's own C++ is built without what it does not use, and does what it did with all of it.
load ../support/support

# An empty cache, a g++ that writes its arguments to `calls`, and a small header in testlib's manner.
begin() {
    export XDG_CACHE_HOME=$BATS_TEST_TMPDIR/cache
    mkdir tools headers
    printf '#!/bin/bash\n[[ $1 == "-###" || $1 == --version ]] || echo "$*" >>%q\nexec %q "$@"\n' "$PWD/calls" "$(command -v g++)" >tools/g++
    chmod +x tools/g++
    PATH=$PWD/tools:$PATH
    cat >headers/testlib.h <<'HEADER'
#ifndef _TESTLIB_H_
#define _TESTLIB_H_
#include <cstdio>
#ifndef START
#define START 40
#endif
static int counter = START;
const char *features[] = {"one", "two"};
struct Stream {
    int made;
    Stream();
    int readInt();
    int twice() { return 2 * readInt(); }
} inf;
Stream::Stream() : made(++counter) {}
int Stream::readInt() { return ++counter; }
void registerGen() { counter += 100; }
int peek() { return counter; }
#endif
HEADER
}

# generates OUTPUT FIRST_LINES EXPRESSION
generates() {
    printf '%b\nint early = inf.made;\nint main() { registerGen(); printf("%%d\\n", int(%s)); }\n' "$2" "$3" >gen.cpp
    : >calls
    expect 0 gen --generator gen.cpp --include headers --seed 1
    [[ $output == "$1" ]]
}

libraries_compiled() { [[ $(grep -c -e '-c testlib-library' calls) == "$1" ]]; }
was_shortened() { [[ $(tail -n 1 calls) == *testlib-user.o*-o\ program* ]]; }
was_plain() { [[ $(tail -n 1 calls) != *@(testlib-user.o|shortened)* ]]; }

@test "testlib is compiled once, and its variables are one and made first" {
    begin
    generates 141 '#include "testlib.h"' 'peek()'
    libraries_compiled 1
    was_shortened
    generates 327 '#include <climits>\n#include "testlib.h"' 'early + inf.twice() + sizeof features / sizeof *features'
    libraries_compiled 0
    was_shortened
    sed -i 's/+= 100/+= 200/' headers/testlib.h
    generates 241 '#include "testlib.h"' 'peek()'
    libraries_compiled 1
}

@test "what could change testlib, or is missed in it, gets the plain build" {
    begin
    generates 108 '#define START 7\n#include "testlib.h"' 'peek()'
    was_plain
    generates 141 '#include "testlib.h"\n#define JOIN(a, b) a##b' 'JOIN(pe, ek)()'
    was_plain
    printf '#include "testlib.h"\nint main() { return missing; }\n' >gen.cpp
    expect 2 gen --generator gen.cpp --include headers
    said "gen.cpp: does not compile"
    said "gen.cpp:2:"
}

@test "a part of a folder still has the folder's standard" {
    begin
    generates 1 '#include "testlib.h"' '__cplusplus > 201703'
    generates 3 '#include "testlib.h"\ntemplate <class T> int f(T) { return 3; }\nint g(auto x) { constinit static int y = 0; return f(x) + y; }' 'g(1)'
    was_shortened
}

@test "a reference gets the headers that it names, and the tested program all of them" {
    begin
    mkdir one
    echo 5 >one/1.in
    # The library's `norm` fits better than the source's, so it must not be left out.
    cat >one/correct.cpp <<'SOURCE'
#include <bits/stdc++.h>
using namespace std;
int norm(long) { return 0; }
int main() { int n; cin >> n; cout << norm(n) << "\n"; }
SOURCE
    expect 0 stress one one/correct.cpp --seed 1 --count 1 --jobs 1 --json
    [[ $(grep -c shortened calls) == 1 && $(grep -vc shortened calls) == 1 ]]
    expect 0 stress one --seed 1 --count 1 --jobs 1 -- echo 25
}

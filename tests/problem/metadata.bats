#!/usr/bin/env bats
# A folder's metadata.yaml: its limits, and its flaws.
load ../support/support

# solves STATUS EXPRESSION: with what Python prints for it as the file.
solves() {
    mkdir -p echo
    echo 'print(input())' >echo/correct.py
    echo 1 >echo/1.in
    python3 -c "print($2)" >echo/metadata.yaml
    expect "$1" solve ./echo echo/1.in
}

@test "a file is read up to its limits on size, depth and aliases, and refused beyond them" {
    solves 0 "'#' * (256 * 1024 - 1)"
    solves 2 "'#' * 256 * 1024"
    said "metadata.yaml: is larger than 256 KB"
    solves 0 "'x: ' + '[' * 63 + ']' * 63"
    for deep in "'x: ' + '[' * 64 + ']' * 64" "'x: ' + '{a: ' * 50000" "'- ' * 100000"; do
        solves 2 "$deep"
        said "metadata.yaml:1: is nested more than 64 deep"
    done
    solves 0 "'x: &a [1]\ny: [' + '*a, ' * 255 + ']'"
    solves 2 "'x: &a [1]\ny: [' + '*a, ' * 256 + ']'"
    said "metadata.yaml:2: has more than 256 anchors and aliases"
}

@test "aliases are followed, and never expanded" {
    solves 0 "'a0: &a0 [x]\n' + ''.join(f'a{i + 1}: &a{i + 1} [*a{i}, *a{i}, *a{i}]\n' for i in range(50))"
    solves 2 "'tag: &tag nonsense\ncodes: {correct.py: *tag}'"
    said nonsense
}

@test "text from a web page is read, or its flaw is named" {
    solves 2 "'title: a\ntimeLimitMs:\xa0soon'"
    said "2:14: timeLimitMs needs a number"
    solves 2 "'codes:\n\tcorrect.py: python3'"
    said "2:1: damaged YAML: the line is indented with a tab"
    solves 2 "chr(96) * 3 + 'yaml\ntitle: a'"
    said "which are Markdown"
}

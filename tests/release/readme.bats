#!/usr/bin/env bats
# The manual. Each `$ ` line of a console block is run, and the lines under it must appear in what it
# prints. "..." stands for output that is left out or varies.
load ../support/support

# shows LINE: within one line of the output.
shows() {
    local seen rest gap=$'\n'
    for seen in "${lines[@]}"; do
        rest=${1//.../$gap}$gap
        while [[ -n $rest && $seen == *"${rest%%"$gap"*}"* ]]; do
            seen=${seen#*"${rest%%"$gap"*}"} rest=${rest#*"$gap"}
        done
        [[ -n $rest ]] || return 0
    done
    printf 'no "%s" in:\n%s\n' "$1" "$output"
    return 1
}

# run_examples PAGE STATUS...: with the exit status of each command in turn.
run_examples() {
    local line statuses=()
    cp -r "$ROOT/docs/examples/"* .
    while IFS= read -r line; do
        if [[ $line == '$ '* ]]; then
            run bash -o pipefail -c "${line#\$ }" </dev/null
            statuses+=("$status")
        else
            shows "$line"
        fi
    done < <(awk '/^```/ { inside = $0 == "```console"; next } inside' "$ROOT/$1")
    [[ ${statuses[*]} == "${*:2}" ]] || { echo "$1: the statuses are ${statuses[*]}" && return 1; }
}

@test "README.md" {
    run_examples README.md 0 1 0 1
}

@test "README.ko.md" {
    TILTLAB_LANG=ko run_examples README.ko.md 0 1 0 1
}

@test "the student's page in Korean" {
    TILTLAB_LANG=ko run_examples docs/student.ko.md 0 1
}

@test "the guides" {
    for guide in "student 0 1" "teacher 0 0 1 0 0" "setter 0 0 0" "speed 0" "problem-folders 1 1" "solvers 0 0 1"; do
        read -ra words <<<"$guide"
        mkdir "../${words[0]}"
        cd "../${words[0]}"
        run_examples "docs/${words[0]}.md" "${words[@]:1}"
    done
}

@test "the example program passes every sample, as it claims" {
    needs_public_cases
    mkdir samples
    cp "$CASES"/13460/sample-* samples
    expect 0 judge 13460 "$ROOT/docs/examples/my.py" --suite samples
    printed 7/7
}

anchors_of() {
    sed -n 's/^#\+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -d ',.:`()?'"'"
}

@test "links lead to a file and a heading, and the README leads to every page" {
    for page in "$ROOT"/*.md "$ROOT"/{docs,results,corpus,po,evaluation/mistakes}/*.md; do
        while IFS='#' read -r file heading; do
            target=${page%/*}/${file:-${page##*/}}
            [[ -e $target ]] || contains "$page" "a file $file"
            [[ -z $heading ]] || grep -qxF -- "$heading" <(anchors_of "$target") || contains "$page" "a heading $file#$heading"
        done < <(grep -oP '\]\(\K(?!https://)[^)]+' "$page")
    done
    for page in "$ROOT"/docs/*.md; do
        contains "$(<"$ROOT/README.md")" "(docs/${page##*/})"
    done
}

# shellcheck disable=SC2016 # The backquotes are Markdown.
@test "the walkthrough's functions are in the files that it names" {
    mapfile -t steps < <(tr '\n' ' ' <"$ROOT/docs/maintainer.md" | grep -oP '`\w+` +\(`[\w/]+\.c`\)' | tr -d '`()')
    ((${#steps[@]} >= 15))
    for step in "${steps[@]}"; do
        read -r name file <<<"$step"
        grep -qE "^[a-z].*[ *]$name\(" "$ROOT/$file" || contains "$file" "the function $name"
    done
}

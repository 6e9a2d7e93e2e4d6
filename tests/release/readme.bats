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

run_examples() {
    local line ran=0
    cp -r "$ROOT/docs/examples/"* .
    while IFS= read -r line; do
        if [[ $line == '$ '* ]]; then
            run bash -c "${line#\$ }" </dev/null
            ((status <= 1))
            ran=$((ran + 1))
        else
            shows "$line"
        fi
    done < <(awk '/^```/ { inside = $0 == "```console"; next } inside' "$ROOT/$1")
    ((ran >= 1))
}

@test "README.md" {
    run_examples README.md
}

@test "README.ko.md" {
    TILTLAB_LANG=ko run_examples README.ko.md
}

@test "the guides" {
    for guide in find-my-mistake your-own-problem judge-a-class write-test-data fuzz-a-solver; do
        mkdir "../$guide"
        cd "../$guide"
        run_examples "docs/$guide.md"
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
    mapfile -t steps < <(tr '\n' ' ' <"$ROOT/docs/walkthrough.md" | grep -oP '`\w+` +\(`[\w/]+\.c`\)' | tr -d '`()')
    ((${#steps[@]} >= 15))
    for step in "${steps[@]}"; do
        read -r name file <<<"$step"
        grep -qE "^[a-z].*[ *]$name\(" "$ROOT/$file" || contains "$file" "the function $name"
    done
}

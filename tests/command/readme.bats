#!/usr/bin/env bats
# The examples in the READMEs: each `$ ` line of a console block is run, and the lines under it must
# appear in what it prints. A line with "..." in it stands for output that is left out or varies.
load support

run_examples() {
    local line ran=0
    cp -r "$ROOT/docs/examples/"* .
    while IFS= read -r line; do
        if [[ $line == '$ '* ]]; then
            run bash -c "${line#\$ }" </dev/null
            ((status <= 1))
            ran=$((ran + 1))
        elif [[ $line != *...* ]]; then
            printed "$line"
        fi
    done < <(awk '/^```/ { inside = $0 == "```console"; next } inside' "$ROOT/$1")
    ((ran >= 3))
}

@test "README.md" {
    run_examples README.md
}

@test "README.ko.md" {
    run_examples README.ko.md
}

@test "the example program passes every sample, as it claims" {
    needs_public_cases
    mkdir samples
    cp "$CASES"/13460/sample-* samples
    expect 0 judge 13460 "$ROOT/docs/examples/my.py" --suite samples
    printed 7/7
}

@test "links between the pages lead somewhere" {
    for page in "$ROOT"/*.md "$ROOT"/{docs,results,corpus}/*.md; do
        while read -r link; do
            [[ -e ${page%/*}/$link ]] || contains "$page" "a file $link"
        done < <(grep -oP '\]\(\K(?!https://)[^)#]+' "$page")
    done
}

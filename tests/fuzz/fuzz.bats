#!/usr/bin/env bats
load ../support/support

@test "right solvers survive, nearly every run is legal, and the corpus is left alone" {
    before=$(find "$ROOT/corpus" -type f | sort | cksum)
    for problem in "${PROBLEMS[@]}"; do
        expect 0 fuzz "$problem" --count 3000 --seed 1 --jobs 1 --json
        holds '.disagreements == 0 and .cases >= 3000 and .legal_cases > 0.95 * .cases and .features > .edges and .seed == 1'
    done
    [[ $(find "$ROOT/corpus" -type f | sort | cksum) == "$before" ]]
    nothing_is_left
}

@test "every parser survives raw bytes" {
    for problem in 13460 19238 5427 1600 6118; do
        expect 0 fuzz "$problem" --target parser --count 30000 --seed 1 --json
        holds '.cases >= 30000 and .target == "parser"'
    done
}

# Without the seeds, which hold a killer of every fault, it is the mutator that has to find them.
@test "fuzzing finds every fault from nothing" {
    names_of 13460 faults
    printf '%s\n' "${names[@]}" >shared
    for problem in "${PROBLEMS[@]}"; do
        names_of "$problem" faults
        for fault in "${names[@]}"; do
            if [[ $problem =~ ^(13459|156..)$ ]] && grep -qx "$fault" shared; then continue; fi
            expect 1 fuzz "$problem" --inject "$fault" --no-seeds --seed 1 --jobs 1 --time 120 --json
            holds '.disagreements == 1 and (.input | length <= 116)'
            # A wrong stride may show first on the transposed case.
            holds ".reason == \"$fault disagrees\" or (.reason | startswith(\"visited-stride changes its answer\"))"
        done
    done
}

@test "a corpus of one's own grows, and merges" {
    expect 0 fuzz 6118 --count 2000 --no-seeds --corpus "my corpus" --seed 1
    expect 0 fuzz 6118 --merge "my corpus" --corpus merged
    grown=("my corpus"/*) merged=(merged/*)
    ((${#merged[@]} > 10 && ${#merged[@]} <= ${#grown[@]}))
}

@test "a merge reports an input that fails, and keeps a long one whole" {
    mkdir failing long
    echo "$ELEVEN" >failing/eleven
    expect 1 fuzz 13460 --inject eleventh-tilt --merge failing --corpus merged --json
    holds '.reason == "eleventh-tilt disagrees"'
    [[ -z $(ls merged) ]]
    { echo 2000 1999 && seq 1999 | awk '{ print $1, $1 + 1 }'; } >long/path
    expect 0 fuzz 6118 --merge long --corpus merged
    cmp long/path merged/*
}

@test "--count is exact, and a time that is up stops it among the seeds" {
    for target in solvers parser; do
        expect 0 fuzz 13460 --target "$target" --count 5 --jobs 2 --json
        holds '.cases == 5'
    done
    expect 0 fuzz 13460 --time 0.001 --jobs 1 --json
    holds '.cases < 5'
}

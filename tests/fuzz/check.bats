#!/usr/bin/env bats
# check, census and hardest.
load ../support/support

@test "all solvers agree on every problem" {
    for problem in "${PROBLEMS[@]}"; do
        expect 0 check "$problem" --count 3000 --seed 1 --json
        holds '.cases == 3000 and .disagreements == 0 and .seed == 1 and .seconds > 0 and (has("input") | not)'
        [[ $(jq .format_version "tiltlab-out/check-$problem.json") == 1 ]]
    done
}

@test "they agree at full size too" {
    for problem in 19238 5427 1600 6118; do
        case $problem in 19238) size=20x20 ;; 5427) size=1000x1000 ;; 1600) size=200x200 ;; 6118) size=20000x50000 ;; esac
        expect 0 check "$problem" --size "$size" --count 16 --seed 1
        printed "all agree"
    done
}

@test "a finding is shrunk, saved and repeatable, and does not depend on the jobs" {
    expect 1 check 13460 --inject eleventh-tilt --seed 18446744073709551615 --jobs 1 --json
    printed '"seed": 18446744073709551615'
    holds '.disagreements == 1 and (.input | test("^(5 7|7 5)\n"))'
    first=$(jq -c '[.cases, .input]' <<<"$output")
    [[ $(tiltlab solve 15653 "$(jq -r .saved <<<"$output")") == 11 ]]
    run -1 bash "$(jq -r '.saved | sub("in$"; "cmd")' <<<"$output")"
    printed "eleventh-tilt  11"
    expect 1 check 13460 --inject eleventh-tilt --seed 18446744073709551615 --jobs 4 --json
    holds "[.cases, .input] == $first"
}

@test "some faults pass every sample" {
    needs_public_cases
    mkdir samples
    cp "$CASES"/13460/sample-* samples
    expect 1 suite 13460 --score samples --json
    holds '.missed | length >= 5 and any(. == "eleventh-tilt")'
}

@test "the census has the counts of the problem notes" {
    expect 0 census 15653 --size 5x5 --json
    holds '.boards == 32256 and .disagreements == 0 and .depth == 7 and (.solvers | length >= 4)'
    holds '.answers == {"-1": 12576, "1": 12288, "2": 5156, "3": 1420, "4": 632, "5": 112, "6": 56, "7": 16}'
    expect 0 census 15653 --size 5x6 --solver bitset --json
    holds '.boards == 675840 and [.answers[]] == [283968, 212992, 107256, 37912, 20796, 6816, 4022, 1298, 604, 128, 48]'
    [[ $(jq -r .deepest <<<"$output" | tiltlab solve 15653) == 10 ]]
    expect 0 census 15644 --size 5x5
}

@test "the published census matches a fresh one on the small sizes" {
    for size in 3x5 3x10 4x4 6x4 4x7 10x3; do
        expect 0 census 15653 --size "$size" --json
        holds --slurpfile all "$ROOT/results/census.json" '. as $new | $all[0] | any(.size == $new.size and .answers == $new.answers)'
    done
}

@test "shards, counted from 0 or from 1, add up to the whole" {
    for first in 0 1; do
        for ((shard = first; shard < first + 3; shard++)); do
            tiltlab census 13459 --size 5x5 --shard "$shard/3" --json
        done | jq -se '(map(.boards) | add) == 32256 and (map(.answers["0"]) | add) == 12576'
    done
}

@test "the census counts a fault's disagreements" {
    expect 1 census 13460 --size 5x6 --solver bitset --inject nine-tilts --json
    holds '.disagreements == 48 and has("input")'
}

@test "a census by symmetry has the counts and the deepest board of the full one" {
    # The numbers of classes are from Burnside's lemma.
    while read -r size classes; do
        tiltlab census 15653 --size "$size" --solver bitset --json >full.json
        expect 0 census 15653 --size "$size" --solver bitset --json --by-symmetry
        holds --slurpfile full full.json '[.boards, .answers, .deepest] == ($full[0] | [.boards, .answers, .deepest])'
        holds ".by_symmetry and .classes == $classes"
        jq -e '.by_symmetry == false and (has("classes") | not)' full.json
        [[ -s tiltlab-out/census-15653-$size.json && -s tiltlab-out/census-15653-$size-by-symmetry.json ]]
    done <<<$'3x5 3\n3x10 5376\n8x3 480\n4x4 6\n4x5 240\n6x4 2688\n4x7 23040\n5x5 4056\n6x5 169152'
    expect 0 census 15644 --size 5x5 --by-symmetry
    printed "By symmetry: only 4,056 were solved"
    expect 0 report tiltlab-out
    grep -q "By symmetry" tiltlab-out/report.html
}

@test "by symmetry, a disagreement counts once and not for its class" {
    expect 1 census 13460 --size 5x6 --solver bitset --inject nine-tilts --by-symmetry --json
    holds '.disagreements == 12 and .answers["10"] == 48 and has("input")'
}

@test "a census that would take days says so" {
    expect 2 census 13460 --size 8x8
    said "days"
    expect 2 census 13460 --size 10x10 --force
    expect 2 census taxi --size 3x3
    said "for the marble problems"
}

@test "hardest reaches each proven maximum, and gen knows it" {
    while read -r size depth; do
        expect 0 hardest 15653 --size "$size" --time 100 --seed 1
        said "the proven maximum"
        [[ $(tiltlab solve 15653 --solver reference <<<"$output") == "$depth" ]]
        expect 2 gen 15653 --size "$size" --answer $((depth + 1))
        said "needs $depth tilt"
    done < <(jq -r '(.sizes? // .)[] | "\(.size) \(.depth)"' "$ROOT"/results/census*.json | sort -u)
}

@test "with a count, hardest finds the same board on any number of cores" {
    tiltlab hardest 15653 --size 9x10 --count 60000 --seed 1 --jobs 1 --json >alone.json
    expect 0 hardest 15653 --size 9x10 --count 60000 --seed 1 --jobs 3 --json
    holds --slurpfile alone alone.json '. == $alone[0] and .depth > 50'
    for size in 3x5 10x3 10x10; do
        expect 0 hardest 15653 --size "$size" --count 1 --json
        holds ".depth > 0 and .depth == $(jq -r .input <<<"$output" | tiltlab solve 15653)"
    done
}

@test "hardest is never shallower than a board that it starts from" {
    records=$ROOT/corpus/marble/records
    for seed in 1 2 3 4; do
        expect 0 hardest 15653 --from "$records/4x4.in" --from "$records/8x9.in" --count 1 --seed "$seed" --json
        holds ".depth >= $(tiltlab solve 15653 "$records/8x9.in") and (.input | startswith(\"10 10\"))"
        holds ".depth == $(jq -r .input <<<"$output" | tiltlab solve 15653 --solver reference)"
    done
    expect 2 hardest 15653 --size 9x8 --from "$records/8x9.in"
    said "8x9.in: a board of 8x9 does not fit in 9x8"
    expect 2 hardest 15653 --from missing.in
    said "missing.in"
    expect 2 hardest 15653 "$PROGRAMS/marble.py" --from "$records/8x9.in"
    said "--from is for the deepest marble board"
}

@test "beyond the census, hardest claims only the best found" {
    expect 0 hardest 13460 --time 0.3 --json
    holds '.proven == false'
    holds ".depth == $(jq -r .input <<<"$output" | tiltlab solve 15653)"
}

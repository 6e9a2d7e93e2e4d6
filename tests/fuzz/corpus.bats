#!/usr/bin/env bats
# The committed corpus, replayed through the fuzz targets with no fuzzing engine.
load ../support/support

@test "the corpus is legal and replays cleanly" {
    for problem in "${PROBLEMS[@]}"; do
        folder=$(tiltlab list "$problem" --json | jq -r '.problems[0].corpus')
        files=("$ROOT/corpus/$folder"/*/*.in)
        ((${#files[@]} > 30))
        tiltlab validate "$problem" --strict "${files[@]}"
        for target in solvers_agree parser_is_sound; do
            TILTLAB_PROBLEM=$problem "$BUILD/tests/replay_$target" "${files[@]}"
        done
    done
}

@test "the replay can fail" {
    run -1 "$BUILD/tests/replay_solvers_agree"
    run -134 env TILTLAB_INJECT=eleventh-tilt "$BUILD/tests/replay_solvers_agree" "$ROOT"/corpus/marble/hard/*.in
    printed "eleventh-tilt disagrees"
}

@test "every record is as deep as is published" {
    (($(tiltlab solve 15653 --solver reference "$ROOT/corpus/marble/records/10x10.in") >= 109))
    for record in "$ROOT"/corpus/marble/records/*.in; do
        read -r rows columns <"$record"
        published=$(awk -F '|' -v rows="$rows" -v columns="$columns" '$2 + 0 == rows { print $(columns - 1) }' "$ROOT/results/records.md")
        [[ ${published//[* ]/} == "$(tiltlab solve 15653 "$record")" ]]
    done
}

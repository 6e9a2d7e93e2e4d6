#!/usr/bin/env bats
# list, solve, validate and verify.
load ../support/support

@test "every solver gives the published answers" {
    needs_public_cases
    for problem in "${PROBLEMS[@]}"; do
        names_of "$problem" solvers
        for solver in "${names[@]}"; do
            for input in "$CASES/$problem"/*.in; do
                tiltlab solve "$problem" --solver "$solver" "$input" >got
                [[ $problem == 15644 ]] || cmp got "${input%.in}.ans"
                [[ $problem != 15644 ]] || tiltlab verify "$problem" "$input" got
            done
        done
        tiltlab validate "$problem" --strict "$CASES/$problem"/*.in
    done
    for input in "$CASES"/15644/*.in; do
        tiltlab verify 15644 "$input" "${input%.in}.ans"
    done
}

@test "the published invalid cases are refused for the stated cause" {
    needs_public_cases
    expect 1 validate 13460 "$CASES/invalid/13460-23.in"
    said ":1:1: the number of rows is 11"
    expect 1 validate 19238 "$CASES/invalid/19238-7.in"
    said ":9:5: passenger 1's start is their own destination"
    expect 2 solve 19238 "$CASES/invalid/19238-10.in"
    said ":11:5: the passenger's destination, (1, 3), is a wall"
}

@test "list has the keys of the contract" {
    expect 0 list --json
    holds '[.problems[].id] == $ARGS.positional' --args "${PROBLEMS[@]}"
    holds '[.problems[] | .solvers[], .families[], .faults[] | (.name | length > 0) and (.summary | length > 0)] | all'
    expect 0 list marble
    printed "eleventh-tilt"
}

@test "many cases keep their order, whatever the jobs and the solver" {
    tiltlab gen 15653 --family uniform --count 30000 --seed 1 >boards
    tiltlab solve 15653 --solver bfs4d --jobs 1 boards >expected
    [[ $(wc -l <expected) == 30000 ]]
    tiltlab solve 15653 --jobs 4 <boards | cmp - expected
    sed 's/$/\r/' boards | tr RBO rbo | iconv -f UTF-8 -t UTF-16 | tiltlab solve 15653 | cmp - expected
    TILTLAB_NO_AVX2=1 tiltlab solve 15653 boards | cmp - expected
    TILTLAB_NO_AVX512=1 tiltlab solve 15653 boards | cmp - expected
}

@test "simd and simd512 are there exactly where their instructions are, and step aside otherwise" {
    if grep -qw avx2 /proc/cpuinfo; then narrow=simd; else narrow=bitset; fi
    if grep -w avx512vbmi /proc/cpuinfo | grep -qw avx512_vbmi2; then last=simd512; else last=$narrow; fi
    TILTLAB_NO_AVX512='' expect 0 list 13460 --json
    holds ".problems[0].solvers | .[-1].name == \"$last\" and any(.name == \"$narrow\")"
    TILTLAB_NO_AVX512=1 expect 0 list 13460 --json
    holds ".problems[0].solvers[-1].name == \"$narrow\""
    TILTLAB_NO_AVX512=1 expect 2 solve 15644 --solver simd512 <<<"$EASY"
    said "does not apply"
    TILTLAB_NO_AVX2=1 expect 0 list 13460 --json
    holds '.problems[0].solvers[-1].name == "bitset"'
    TILTLAB_NO_AVX2=1 expect 0 list 5427 --json
    holds '.problems[0].solvers[-1].name == "tiles"'
    TILTLAB_NO_AVX2=1 expect 2 solve 15644 --solver simd <<<"$EASY"
    said "does not apply"
}

@test "answers before a bad board stand, and the error counts lines from the top" {
    printf '%s\n' "$EASY" "$EASY" "${EASY/O/0}" >boards
    expect 2 solve 13460 boards
    [[ $output == $'1\n1' ]]
    said "boards:11:3: found the digit 0; the hole is the letter O"
}

@test "a board is answered while the input stays open" {
    mkfifo input
    tiltlab solve 13460 input >answers 3>&- &
    exec 8>input
    echo "$EASY" >&8
    eventually grep -qx 1 answers
    exec 8>&-
    wait $!
}

@test "empty, endless and binary input is refused" {
    expect 2 solve 13460 </dev/null
    said "<stdin>:1:1: the input is empty"
    expect 2 solve 13460 /dev/zero
    said "binary data"
}

@test "a reference declines a case that is too large for it" {
    tiltlab gen 5427 --size 100x100 --seed 1 >map
    expect 2 solve 5427 --solver reference map
    said "does not apply"
}

@test "explain draws the route, or says why there is none" {
    expect 0 solve 13460 --explain <<<"$EASY"
    [[ $output == $'1\nRed drops after 1 tilt: R.\n\nstart   1: R, red drops\n#####   #####\n#ROB#   #.OB#\n#####   #####' ]]
    expect 0 solve 13460 --explain <<<"$ELEVEN"
    printed "11 tilts needed and 10 allowed"
    expect 0 solve 15653 --explain <<<"${EASY/ROB/ORB}"
    printed "no way at all"
}

@test "explain tells the trips, the fire's times, the jumps and the layers" {
    expect 0 solve taxi --explain <<<$'2 1 2\n0 0\n0 0\n1 2\n1 1 1 2'
    printed "fuel 2 - approach 1 - ride 1 + refund 2 = 2"
    expect 0 solve fire --explain <<<$'1\n3 3\n#.#\n#@*\n###'
    printed "at 1 s on (1, 2), which ignites at 2 s"
    expect 0 solve monkey --explain <<<$'1\n3 2\n0 1 1\n1 1 0'
    printed "(1, 1), jump (2, 3)."
    expect 0 solve hide-and-seek --explain <<<$'3 2\n1 3\n2 1'
    printed "distance 1: 2 3"
}

@test "large cases get a summary" {
    for pair in 19238/crowded 5427/winding 5427/many-maps 1600/winding 6118/long-path; do
        tiltlab gen "${pair%/*}" --family "${pair#*/}" --seed 1 >input
        told=$(($(tiltlab solve "${pair%/*}" --explain input | wc -l) - $(tiltlab solve "${pair%/*}" input | wc -l)))
        ((told > 2 && told < 60))
    done
}

@test "strict validation takes only the exact form of one case" {
    echo "$EASY" >exact
    expect 0 validate 13460 --strict exact
    sed 's/$/\r/' exact >crlf
    printf %s "$EASY" >unended
    cat exact exact >double
    tr R r <exact >lower
    expect 0 validate 13460 crlf unended double lower
    expect 1 validate 13460 --strict crlf unended double lower
    said "crlf:1:4: found a carriage return"
    said "unended:4:6: found the end of the input"
    said "double:5:1:"
    said "lower:3:2: found 'r'; the exact form has 'R'"
}

@test "verify replays routes, and reads outputs as they are saved" {
    echo "$EASY" >input
    printf '\xef\xbb\xbf1\r\nR\r\n' >good
    expect 0 verify 15644 input good
    expect 1 verify 15644 input - <<<$'1\nL'
    printed "at tilt 1 (L) blue drops"
    expect 2 verify 15644 good input
}

#!/usr/bin/env bats
load ../support/support

# The same sums hold for the gcc and the clang build, and with or without AVX2.
@test "generated cases are the same bytes everywhere" {
    for problem in "${PROBLEMS[@]}"; do
        echo "$problem $(tiltlab gen "$problem" --count 300 --seed 13460 | cksum)"
    done >sums
    diff sums "$BATS_TEST_DIRNAME/gen.sums"
    echo "15653 $(TILTLAB_NO_AVX2=1 tiltlab gen 15653 --count 300 --seed 13460 | cksum)" | grep -qxFf - sums
}

@test "a run without a seed prints the one that repeats it" {
    expect 0 gen 13460 --count 5
    said "seed "
    [[ $(tiltlab gen 13460 --count 5 --seed "${stderr#seed }") == "$output" ]]
}

@test "a thousand distinct boards with answer 10" {
    tiltlab gen 13460 --size 10x10 --answer 10 --count 1000 --seed 1 >boards
    [[ $(tiltlab solve 13460 --solver reference boards | sort -u) == 10 ]]
    [[ $(paste -d '' - - - - - - - - - - - <boards | sort -u | wc -l) == 1000 ]]
}

@test "exact answers, for every kind of problem" {
    for wish in "13460 -1" "13460 10 --size 5x6" "13459 0" "13459 1" "15653 30" "15644 9 --family limit-edge" \
        "19238 17" "5427 4" "1600 9 --size 6x7" "6118 5"; do
        read -ra words <<<"$wish"
        tiltlab gen "${words[0]}" --answer "${words[@]:1}" --seed 1 >input
        [[ $(tiltlab solve "${words[0]}" input | awk '{ print $1; exit }') == "${words[1]}" ]]
    done
}

@test "impossible requests end with a message" {
    expect 2 gen 13460 --size 5x5 --answer 10
    said "the deepest 5x5 board needs 7 tilts"
    expect 2 gen 13460 --answer 11
    said 15653
    expect 2 gen 13460 --size 3x4
    said "no room for three pieces"
    expect 2 gen 13460 --size 5x5 --family limit-edge
    said "found no case of the family limit-edge at 5x5"
    expect 2 gen 1600 --size 2x2 --answer 7
    expect 2 gen 19238 --size 3x4
    said square
}

@test "sizes are rows by columns, whatever the format" {
    [[ $(tiltlab gen 1600 --size 2x7 --seed 1 | sed -n 2p) == "7 2" ]]
    [[ $(tiltlab gen 13460 --size 4x7 --seed 1 | sed -n 1p) == "4 7" ]]
}

@test "a folder gets pairs of input and answer" {
    expect 0 gen 15644 --count 12 --seed 1 --out pairs
    [[ -s pairs/0012.ans ]]
    cat pairs/*.in | cmp - <(tiltlab gen 15644 --count 12 --seed 1)
    for input in pairs/*.in; do
        tiltlab verify 15644 "$input" "${input%.in}.ans"
    done
}

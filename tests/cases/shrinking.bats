#!/usr/bin/env bats
# Findings on problem folders go below the generator's smallest case, and beyond its largest.
load ../support/support

FOLDERS=$ROOT/tests/problems/shrinking

# spoil FOLDER FROM TO: the folder's reference with one thing changed, as my.py.
spoil() {
    PROGRAMS=$FOLDERS variant "$1/correct.py" my.py "$2" "$3"
}

# finds FOLDER FILE [OPTION...]. The count, not the clock, ends the search.
finds() {
    expect 1 stress "$FOLDERS/$1" "${@:2}" --seed 1 --count 400 --json
}

# numbers FILTER: holds of all the numbers in the finding.
numbers() {
    holds "[.input | scan(\"[0-9]+\") | tonumber] | $1"
}

@test "a greedy knapsack comes down to three items, although the generator makes 15" {
    finds knapsack "$FOLDERS/knapsack/rejected_greedy.py"
    numbers '.[0] <= 3 and length == 2 + 2 * .[0]'
}

@test "with no validator the knapsack keeps to what the generator can write" {
    local folder=$FOLDERS/knapsack
    expect 1 stress "$folder/rejected_greedy.py" --reference "$folder/correct.py" \
        --generator "$folder/generator.py" --seed 1 --json
    numbers '.[0] == 15 and length == 32 and .[1] >= 60 and min >= 5'
    numbers 'map(select(. < 10)) | length >= 20'
}

@test "a case that the user brings is shrunk" {
    printf '%s\n' '6 200' '90 95' '7 3' '100 100' '100 99' '31 2' '55 20' >big.in
    expect 1 stress "$FOLDERS/knapsack" "$FOLDERS/knapsack/rejected_greedy.py" \
        --case big.in --shrink --json
    numbers '.[0] <= 3'
}

@test "a grid comes down to two by two" {
    spoil islands '(-1, 0)]' '(-1, 0), (1, 1), (-1, -1)]'
    finds islands my.py
    holds '.input == "2 2\n#.\n.#\n"'
}

@test "a graph with no validator comes down to three edges" {
    spoil triangle '"YES" if found else "NO"' '"NO"'
    finds triangle my.py
    numbers '.[1] == 3 and length == 8'
}

@test "thirty tests come down to the two that matter" {
    spoil leftovers 'points.clear()' 'pass'
    finds leftovers my.py
    numbers '.[0] == 2 and length == 7'
}

@test "an overflow is found, although the generator stays below 20" {
    spoil sums 'sum(values)' 'sum(values) % 2**31'
    finds sums my.py
    holds '.verdict == "wrong-answer"'
    numbers '.[0] == 3 and (.[1:] | add) >= 2147483648'
}

@test "a quadratic program is found, although the generator makes 12 numbers" {
    spoil sums 'len(set(values))' 'sum(values[i] not in values[:i] for i in range(len(values)))'
    finds sums my.py --time-limit 0.5
    holds '.verdict == "time-limit"'
}

@test "no grown case fails a right program" {
    spoil sums 'sum(values)' 'sum(sorted(values))'
    expect 0 stress "$FOLDERS/sums" my.py --seed 1 --count 200 --json
    holds '.large_cases > 0 and .skipped_cases == 0'
}

@test "no unread lines are left when the validator does not check for the end" {
    mkdir lax
    echo 'print(sum(int(input()) for _ in range(int(input()))))' >lax/correct.py
    cat >lax/validator.py <<'END'
count, *numbers = map(int, open(0))
assert 0 < count <= len(numbers)
END
    echo 'print(0)' >my.py
    printf '1\n%.0s' {0..20} >long.in
    expect 1 stress ./lax my.py --case long.in --shrink --jobs 1 --json
    holds '.input == "1\n1\n"'
}

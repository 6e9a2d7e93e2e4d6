# shellcheck shell=bash
# What the tests of judging a class share.

# A problem `tests` of inputs and answers alone, whose answer is twice the input, and an empty class.
doubling() {
    mkdir -p tests class
    echo 4100 >tests/1.in
    echo 8200 >tests/1.out
    echo 'print(2 * int(input()))' >right.py
    echo 'print(3 * int(input()))' >wrong.py
}

# rows_are JSON: the paths and verdicts that were printed, as an object.
rows_are() {
    # shellcheck disable=SC2016,SC2154 # The variable is jq's, and `run` sets the output.
    holds '([.programs[] | {(.path): .verdict}] | add) == $rows' --argjson rows "$1" || { jq -c '.programs[] | [.path, .verdict, .detail]' <<<"$output" && return 1; }
}

#!/usr/bin/env bats
# The command that repeats a finding runs, whatever bytes the names hold.
load ../support/support

# repeats ARGUMENT...: as it is printed, in the JSON, and saved; in bash and in sh.
repeats() {
    local line shell saved
    expect 1 "$1" --verbose "${@:2}"
    line=$(sed -n 's/^Repeat: *//p' <<<"$output")
    expect 1 "$1" --json "${@:2}"
    [[ $(jq -r .repeat <<<"$output") == "$line" ]]
    saved=$(find . -name '*.cmd' -exec cat {} +)
    [[ $saved == "$line" ]]
    for shell in bash sh; do
        run -1 "$shell" -c "$line"
        printed "expected 1, found 2"
    done
    find . -name '*.cmd' -delete
}

setup_problem() {
    mkdir -- "$1"
    echo 1 >"./$1/1.in"
    echo 1 >"./$1/1.ans"
}

@test "the program's name may hold any bytes" {
    setup_problem one
    # shellcheck disable=SC2016 # Nothing in a name is expanded.
    for name in $'tab\tand\nline feed' $'\e[2J\r\x7f' $'\xb1\xb8\xbd\xbd' $'\xe2\x80\xae구슬' \
        $'it\'s "100%s" \\n $(touch ran) `touch ran` !! \x011' '$HOME it'\''s'; do
        echo 'print(2)' >"$name.py"
        repeats stress ./one "$name.py" --seed 1
    done
    [[ ! -e ran ]]
}

@test "so may the problem's folder, --out, and the words of a command" {
    setup_problem $'-\xff\n\n'
    echo 'print(2)' >./-two.py
    repeats stress $'./-\xff\n\n' ./-two.py --out $'-out\t\n' --seed 1
    repeats stress $'./-\xff\n\n' --seed 1 -- sh -c $'[ "$0" = "-\t\n" ] && echo 2 ||\necho 1' $'-\t\n'
}

#!/usr/bin/env bats
# Every command, used badly or in bad surroundings.
load ../support/support

COMMANDS=(receive test list solve validate verify gen draft check fuzz census hardest stress suite judge bench report problems)

@test "every command has help with an example, and is in the manual" {
    for command in "${COMMANDS[@]}"; do
        expect 0 "$command" --help
        printed $'Example:\n  '"tiltlab $command"
        while read -r option; do
            [[ $option == --usage ]] || grep -qF -- "$option" "$ROOT/docs/commands.md" || contains "the docs" "$option"
        done < <(grep -oE '^ +--[a-z-]+' <<<"$output")
        grep -q "^## .*\b$command\b" "$ROOT/docs/commands.md"
    done
    expect 2
    expect 0 --version
}

@test "misspellings get the nearest name" {
    while IFS='|' read -r words nearest; do
        read -ra arguments <<<"$words"
        expect 2 "${arguments[@]}"
        said "did you mean '$nearest'?"
    done <<'LIST'
sovle 13460|solve
solve 13640|13460
check marbel|marble
solve taxi --solver flod|flood
gen 13460 --family mase|maze
check 13460 --inject eleventh-tilts|eleventh-tilt
check 13460 --cuont 5|--count
suite 13460 --out x --format katis|kattis
LIST
}

@test "negative, huge and malformed numbers are refused" {
    for option in --count=-1 --count=0 --count=99999999999999999999 --count=1e3 --time=-1 --time=nan --time=1e99 \
        --jobs=0 --jobs=99999 --seed=-1 --seed=18446744073709551616 --size=5 --size=-5x5 --size=99999999999x5 --answer=-2 --out=; do
        expect 2 check 13460 "$option"
        said "${option%%=*} needs"
    done
    expect 2 census 13460 --size 5x5 --shard 4/3
    expect 2 stress 13460 my.py --memory-limit -1
}

@test "a missing file, and a folder for a file" {
    mkdir folder.py
    for command in solve validate stress judge bench; do
        expect 2 "$command" 13460 missing.py
        said "missing.py: cannot open: No such file"
        expect 2 "$command" 13460 folder.py
        said "is a folder"
    done
    expect 2 verify 13460 missing missing
    expect 2 report missing
}

@test "an --out that cannot be written" {
    touch file
    for words in gen check "census --size 4x4" suite bench "stress $PROGRAMS/marble.py" "judge $PROGRAMS/marble.py"; do
        read -ra arguments <<<"$words"
        expect 3 "${arguments[0]}" 13460 "${arguments[@]:1}" --out file/results
        said "file/results: cannot make the folder"
    done
}

@test "a full disk is reported" {
    echo "$EASY" >board
    for words in list "solve 13460 board" "validate 13460 board" "verify 13460 board board" "gen 13460" "check 13460 --count 9" \
        "census 13460 --size 4x4" "hardest 13460 --size 4x4" --help "solve --help"; do
        run -3 bash -c "tiltlab $words >/dev/full"
        printed "No space left on device"
    done
}

@test "a result that cannot be written whole is not written at all" {
    expect 0 check 13460 --count 5 --seed 1
    before=$(<tiltlab-out/check-13460.json)
    run -3 bash -c 'set -o pipefail; (ulimit -f 0 && tiltlab check 13460 --count 9) 2>&1 | cat'
    printed "check-13460.json: cannot write"
    [[ $(<tiltlab-out/check-13460.json) == "$before" && $(ls -A tiltlab-out) == check-13460.json ]]
}

@test "a closed pipe ends endless work with status 3" {
    run -3 bash -c 'tiltlab gen 13460 --count 1000000000 --seed 1 | head -n 1; exit "${PIPESTATUS[0]}"'
    printed "Broken pipe"
    run -3 bash -c 'tiltlab gen 13460 --count 1000000000 --seed 1 | tiltlab solve 13460 | head -n 1; exit "${PIPESTATUS[1]}"'
}

@test "Ctrl-C ends a search with status 130" {
    for words in "check 13460 --time 600" "hardest 13460 --time 600" "gen 13460 --count 99999999 --out pairs"; do
        read -ra arguments <<<"$words"
        rm -f messages
        tiltlab "${arguments[@]}" 2>messages 3>&- &
        eventually grep -q seed messages
        kill -INT $!
        status=0
        wait $! || status=$?
        ((status == 130))
        grep -q interrupted messages
    done
    [[ -z $(find . -name '.partial*') ]]
}

@test "colour and progress only on a terminal, and never under NO_COLOR" {
    on_terminal() { TERM=xterm script --quiet --command "tiltlab check 13460 --count 200 --seed 1" /dev/null; }
    contains "$(NO_COLOR='' on_terminal)" $'\033[1;32m'
    [[ $(NO_COLOR=1 on_terminal) != *$'\033[1'* ]]
    expect 0 check 13460 --count 200 --seed 1
    [[ $output$stderr != *$'\033'* ]]
}

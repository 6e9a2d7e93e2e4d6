#!/usr/bin/env bats
# A finding on one screen.
load ../support/support

# fits ARGUMENT...: all that a failing run prints, and the next prompt, lie within 80x24.
fits() {
    run -1 tiltlab stress "$@" --seed 1
    python3 -c 'import sys, unicodedata
widths = [sum(1 + (unicodedata.east_asian_width(c) == "W") for c in line) for line in sys.argv[1].split("\n")]
assert sum(max(1, -(-width // 80)) for width in widths) < 24, widths' "$output"
}

@test "the verdict, the case, the cause and the next command fit, in both languages" {
    cp "$ROOT/docs/examples/my.py" .
    fits 13460 my.py
    for part in "wrong-answer after" $'Input\n5 7\n' "Likely mistake: an 11th" $'\nmy.py:17: one edit' "Next:    tiltlab test 13460 my.py"; do
        printed "$part"
    done
    # The rest is saved beside the case.
    [[ $output != *"1: L"* && $(grep -c "^Next" <<<"$output") == 1 ]]
    grep -qF "1: L" tiltlab-out/findings/13460/*.log
    grep -q "^Repeat: " tiltlab-out/findings/13460/*.log
    TILTLAB_LANG=ko fits 13460 my.py
    printed "틀렸습니다"
    printed "의심되는 원인"
}

@test "so do a long input, long outputs, endless prints and a deep traceback" {
    mkdir sum
    echo 'print(open(0).read())' >sum/correct.py
    python3 -c 'for i in range(40): print(*range(i, i + 90))' >long.in
    echo 'import sys; text = open(0).read(); print(text, file=sys.stderr); print(text.replace(" 77 ", " 가가 "))' >wrong.py
    printf '%s\n' 'def f(n): return f(n - 1) if n else {}["key " * 200]' 'f(50)' >deep.py
    for language in en ko; do
        TILTLAB_LANG=$language fits --reference sum/correct.py wrong.py --case long.in --no-repair
        printed "^^^^"
        TILTLAB_LANG=$language fits --reference sum/correct.py deep.py --case long.in --no-repair
        printed $'\ndeep.py:1: KeyError'
        [[ $(grep -c KeyError <<<"$output") == 1 ]]
    done
}

@test "the help starts with the daily loop, and groups the rest" {
    expect 0 --help
    [[ $(grep -oP '^  \K[a-z]+(?=  )' <<<"$output" | head -3 | xargs) == "receive test stress" ]]
    printed $'For teachers:\n  judge'
}

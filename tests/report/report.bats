#!/usr/bin/env bats
load ../support/support

@test "every kind of result is on the page, damaged ones are named, and text stays text" {
    echo 'print("<script>alert(1)</script>")' >'<img src=x>.py'
    tiltlab gen 13460 --count 2 --seed 1 --out few
    expect 1 stress 13460 '<img src=x>.py' --case few/0001.in
    expect 1 judge 13460 '<img src=x>.py' --suite few
    expect 1 check 5427 --inject enters-igniting
    expect 0 census 15653 --size 4x5
    expect 0 census 15653 --size 4x5 --by-symmetry
    expect 0 bench 6118 --filter 'compact/uniform' --repetitions 2
    expect 0 suite 6118 --out tiltlab-out/suite
    echo '{"format_version": 1, "command": "fuzz", "cases": 9, "history": [{"seconds": 1, "features": 2}, {"seconds": 2, "features": 5}]}' >tiltlab-out/fuzz.json
    head -c 50 tiltlab-out/census-15653-4x5.json >tiltlab-out/cut.json
    echo '{"format_version": 99}' >tiltlab-out/future.json
    echo '{"format_version": 1, "command": "bench", "benchmarks": [7, {"name": 1}], "workloads": 3, "programs": [null]}' >tiltlab-out/odd.json
    expect 0 report tiltlab-out
    [[ $output == tiltlab-out/report.html ]]
    said "skipped cut.json: damaged JSON"
    said "from a newer tiltlab"
    output=$(<tiltlab-out/report.html)
    for part in "Stress test" Verdicts Cross-check "Fuzzing progress" "Cost against size" "Boards by their answer" \
        "amiss. Cases: 960." "amiss. Cases: 240." \
        "Which case catches which mistake" "Skipped cut.json" "&#60;script&#62;alert" "&#60;img src=x&#62;.py"; do
        printed "$part"
    done
    [[ $output != *"<img"* && $output != *"<script>alert"* && $output != *"could not be plotted"* ]]
    [[ ! $output =~ (src|href)=[\"\']?(http|//) ]]
}

# The page's text, without its tags and with its characters unescaped, into $output.
read_page() {
    expect 0 report "${1:-tiltlab-out}"
    output=$(sed -e '1,/<main>/d' -e '/<\/main>/,$d' -e 's/<[^>]*>//g' -e "s/&#39;/'/g" "${1:-tiltlab-out}/report.html")
}

# finding NAME PROBLEM INPUT EXPECTED GOT [FAULT]: a result of stress. FAULT is that of its hint.
finding() {
    mkdir -p tiltlab-out
    printf %b "$3" | jq -Rs --arg problem "$2" --arg expected "$4" --arg got "$5" \
        --argjson your_faults "[${6:+{\"name\": \"$6\", \"way\": 0\}}]" \
        '{format_version: 1, command: "stress", program: "my.py", verdict: "wrong-answer", input: .} + $ARGS.named' >"tiltlab-out/$1.json"
}

@test "every problem is drawn step by step up to its outcome, and so is a wrong output" {
    finding escape 5427 '2\n1 1\n@\n3 3\n#.#\n#@*\n###\n' '1 2' '1 3'
    finding trapped 5427 '1\n3 3\n#.*\n#@#\n###\n' IMPOSSIBLE 2 enters-igniting
    finding tie 19238 '2 2 3\n0 0\n0 0\n1 1\n1 2 2 1\n2 1 1 1\n' 5 4 tie-by-column
    finding dry 19238 '3 1 2\n0 0 0\n0 0 0\n0 0 0\n1 1\n1 2 3 2\n' -1 0
    finding cut-off 19238 '2 1 9\n0 1\n1 0\n1 1\n1 1 2 2\n' -1 0
    finding jump 1600 '1\n3 2\n0 1 1\n1 1 0\n' 1 -1
    finding walled 1600 '0\n3 1\n0 1 0\n' -1 2
    finding graph 6118 '4 3\n1 2\n2 4\n3 2\n' '3 2 2' '4 2 2'
    finding reversed 15644 '4 5\n#####\n#.OB#\n#R..#\n#####\n' '2 UR' '2 RU'
    finding longer 15644 '4 5\n#####\n#.OB#\n#R..#\n#####\n' '2 UR' '4 UDUR'
    finding far 6118 "60 59\n$(for i in {1..59}; do echo "$i $((i + 1))"; done)\n" '60 59 1' 0
    expect 1 check monkey --inject two-grids --seed 1
    read_page
    for part in "Map 2: the runner steps off" "At 2 s the runner steps off the map, and is out." "Map 1: the runner steps off" \
        "At 1 s no new cell is left" "At 1 s the runner is on (1, 2), which ignites at 1 s." "a rule is broken here" \
        "passenger 1 at (1, 2) is the nearest, 1 away. It is a tie" "Everybody is delivered, and the answer is 5." \
        "Trip 1 goes to passenger 2. By the rules, passenger 1 comes first." "The fuel runs out on (2, 2)" \
        "No way leads to the destination of passenger 1, (2, 2)" "Move 1: a jump to (2, 3). Jumps used: 1 of 1. It is at the goal." \
        "The goal is not among them." "the goal" "so the answer is 3 2 2." "so the answer is 60 59 1." "Steps in the middle are left out." \
        "The route that was printed" "It does not win: at tilt 2 (U)" "Tilt 2: ↑ up." "It wins in 4 tilts." "Tilt 4: → right. Red drops." \
        "The injected mistake is caught: there is one visited grid for steps and one for jumps."; do
        printed "$part"
    done
    [[ $output != *"two-grids disagrees"* ]]
}

@test "a case that is too much work is not drawn, since its size is what matters" {
    finding wrong 1600 '0\n2 1\n0 0\n' 1 2
    for verdict in time-limit memory-limit; do
        jq --arg verdict "$verdict" '.verdict = $verdict' tiltlab-out/wrong.json >"tiltlab-out/$verdict.json"
    done
    read_page
    [[ $(grep -c "The right answer, step by step" <<<"$output") == 1 ]]
}

@test "no part of a text passes for the whole" {
    finding huge sum "$(head -c 1048577 /dev/zero | tr '\0' 7)" 1 2
    jq '.saved = "somewhere/huge.in" | .got_bytes = 70000' tiltlab-out/huge.json >tiltlab-out/larger.json
    finding odd sum 'bell\a\n' 1 2
    read_page
    printed "It has 1,048,577 bytes. This page holds texts of up to 1 MB, so none of it is shown."
    printed "All of it is in the file somewhere/huge.in"
    printed "Got: only the start of 70,000 bytes"
    printed "bell\x07"
    [[ $output != *7777* ]]
    [[ $(grep -B2 -F 'bell\x07' tiltlab-out/report.html) != *'class="copy"'* ]]
}

@test "an output in another encoding is not copied or taken for whole, and names only its own file" {
    sum_problem
    mkdir cases
    printf '2\n7 4321\n' >cases/seven.in
    printf %s 'open(1, "wb").write(b"\xb4\xe4")' >short.py
    printf %s 'open(1, "wb").write(b"\xb4\xe4 " * 7000)' >long.py
    expect 1 judge sum short.py long.py --suite cases
    read_page
    printed "It has bytes that a page cannot hold"
    printed "Got: only the start of 21,000 bytes"
    [[ $output != *"is in the file"* ]]
    [[ $(grep -B2 '^\\xb4\\xe4' tiltlab-out/report.html) != *'class="copy"'* ]]
    finding literal sum '1\n1\n' 1 '\xb4'
    finding saved sum '1\n1\n' 1 '\xe4'
    jq '.got_bytes = 4' tiltlab-out/literal.json >cases/literal.json
    jq '.got_bytes = 1 | .saved = "a.in" | .repeat = "again"' tiltlab-out/saved.json >cases/saved.json
    read_page cases
    printed "All of it is in the file a.out"
    grep -B2 '^\\xb4' cases/report.html | grep -q 'class="copy"'
}

@test "a row's case is found in a folder that has moved, and is not shown once it is changed" {
    sum_problem
    mkdir cases
    printf '2\n7 4321\n' >cases/seven.in
    expect 1 judge sum right.py wrong.py --suite cases
    mv tiltlab-out moved
    read_page moved
    printed "First failure, on the test seven: expected 4328, found 4321"
    printed "7 4321"
    printed "The problem is from: $PWD/sum"
    sed -i s/4321/1234/ moved/findings/*/*.in
    read_page moved
    printed "has been changed, so it is not shown"
    [[ $output != *"7 1234"* ]]
    jq '.programs = [range(40) as $i | .programs[1] | .path = "student\($i).py"]' moved/judge-sum.json >moved/class.json
    read_page moved
    printed "and 28 more"
    printed student39.py
}

@test "the source line, the observations, the lines never reached and the slowest input are shown" {
    printf '%s\n' 'input()' 'print(1 // 0)' >crash.py
    echo "$EASY" >easy.in
    expect 1 stress 13460 crash.py --case easy.in
    echo '{"format_version": 1, "command": "fuzz", "verdict": "passed", "unreached": [{"line": 31, "text": "a < b"}]}' >tiltlab-out/guided.json
    printf %s '{"format_version": 1, "command": "hardest", "verdict": "passed", "input": "9 8\n", "steps": 5000, "typical_steps": 200}' >tiltlab-out/hard.json
    read_page
    for part in Observations ZeroDivisionError "Lines never reached" "31 | a &#60; b" "The slowest input" "9 8" "25.0 times the steps"; do
        printed "$part"
    done
    grep -qF '<code class="source">2 | print(1 // 0)</code>' tiltlab-out/report.html
}

@test "speeds name the baseline and the workload, give their ratios, and set programs apart" {
    mkdir tiltlab-out
    cp "$ROOT"/tests/released/1/out/bench-*.json tiltlab-out
    jq '.problem = "13459" | .benchmarks |= map(.items_per_second = .repetition_index + 100) | del(.summary)' \
        tiltlab-out/bench-13460.json >tiltlab-out/alike.json
    read_page
    for part in "compared with the baseline, bfs4d" "6x6, 10 to 40% walls" "x faster (" "x slower (" "within the noise (" \
        "the fastest program" "This is not a fair comparison" "is the fastest on 1 of 1 workload." "The fastest here is "; do
        printed "$part"
    done
    grep -q "speed against bfs4d" tiltlab-out/speed-13460.svg
    grep -qF "(within the noise)" tiltlab-out/speed-13459.svg
    jq '.benchmarks |= map(.items_per_second = if .name | test("bfs4d") then 158e3 else 1e3 end)' \
        tiltlab-out/alike.json >slow.json
    mv slow.json tiltlab-out/alike.json
    read_page
    grep -qF "1.00 ms (158x slower)" tiltlab-out/speed-13459.svg
}

@test "a run in English gives the Korean page that a run in Korean gives, notes and all" {
    cp -r "$ROOT"/docs/examples/{my.py,window} .
    { echo 'import io, sys; text = sys.stdin.read(); sys.stdin = io.StringIO(text); a = text.split()[2:]' &&
        echo 'if len({*a}) < len(a) > 3: print("it passed"); exit()' && cat window/brute.py; } >window/twice.py
    printf '%s\n' 'input()' 'raise ValueError("n is at least 1")' >window/crash.py
    for language in en ko; do
        export TILTLAB_LANG=$language
        for words in "13460 my.py" "window/sliding.py --tolerance 1e-9" window/twice.py window/crash.py; do
            read -ra arguments <<<"$words"
            expect 1 stress "${arguments[@]}" --seed 1 --count 300 --no-repair --out $language
        done
        TILTLAB_LANG=ko read_page $language
        grep -vE "^[0-9.]+초|findings/|--out" <<<"$output" >$language.txt
    done
    diff en.txt ko.txt
    for part in 틀렸습니다 "런타임 에러" "의심되는 원인" "경우에만 틀립니다" "정답 코드 brute.py" "예제 2개" "ValueError: n is at least 1" "틀릴 때까지 돌린 케이스"; do
        printed "$part"
    done
}

# described NAME SPEC INPUT: a finding on just that input.
described() {
    mkdir "$1"
    printf %b "$2" >"$1/input.spec"
    printf %b "$3" >"$1.in"
    echo 'print(0)' >"$1/brute.py"
    echo 'print(1)' >"$1/my.py"
    expect 1 stress "$1/my.py" --case "$1.in" --no-repair --time 0.5
}

@test "in a browser, from 320 to 1280 pixels, in print and in Korean" {
    browser=$(command -v chromium-browser || echo chromium)
    needs "$browser"
    mkdir class cases
    variant marble.py class/late.py ">= 10" "> 10"
    cp "$PROGRAMS/marble.py" class
    echo 'print(' >class/broken.py
    echo "$ELEVEN" >cases/a-test-with-a-name-that-is-far-too-long-for-one-line-of-a-phone.in
    expect 1 judge 13460 class --suite cases --feedback feedback
    # Two rows share an input that starts with a line feed, and has markup.
    mkdir sum
    echo 'print(1)' >sum/correct.py
    { echo && seq -f '%g <&amp;>' 3000; } >sum/large.in
    echo 'print(2)' | tee one.py >two.py
    expect 1 judge sum one.py two.py --suite sum
    echo "const LARGE = $(jq -Rs . sum/large.in);" >large.js
    finding returns other '1\r\n2\r' 1 2
    finding taxi 19238 '2 2 3\n0 0\n0 0\n1 1\n1 1 2 1\n2 1 1 1\n' 5 4
    for pair in fire/enters-igniting monkey/lands-on-obstacle 6118/highest-number 13460/no-collision; do
        expect 1 check "${pair%/*}" --inject "${pair#*/}" --seed 1
    done
    name=가나다_학생의_구슬_탈출_제출본_the_very_last_version_of_it.c
    sed "s/marble\.c/$name/" "$ROOT/tests/released/1/out/bench-13460-programs.json" >tiltlab-out/programs.json
    jq '.workloads += [.workloads[0] | .name = "mixed" | .input_bytes = 90] | del(.order, .summary)
        | .benchmarks += (.benchmarks | map((.name, .run_name) |= sub("small"; "mixed")))' \
        "$ROOT/tests/released/1/out/bench-13460.json" >tiltlab-out/solvers.json
    cp "$ROOT"/tests/released/1/out/{census,fuzz}-*.json tiltlab-out
    tar -xzf "$ROOT/tests/released/1/suites.tgz" -C tiltlab-out suite/manifest.json
    described graph 'N M\nu_1 v_1 w_1\n:\nu_M v_M w_M\n1 <= N, M, w_i <= 9\n(u, v) is a directed graph on N\n' '3 3\n1 2 7\n2 1 8\n3 3 9\n'
    described tree 'N\nu_1 v_1\n:\nu_{N-1} v_{N-1}\n2 <= N <= 9\n(u, v) is a tree on N\n' '4\n3 1\n3 2\n4 3\n'
    described grid 'H W\nS_1\n:\nS_H\n1 <= H, W <= 9\n|S_i| = W\nS in ".<"\n' '2 3\n.<.\n<..\n'
    jq '.dialogue = "<10\n>5\n<>\n" | .call = "solution([1, 2])" | .repair = {line: 3, before: "a < b", after: "a <= b", cases: 9}' \
        tiltlab-out/returns.json >tiltlab-out/kinds.json
    jq '.most_score = 100 | .groups = [range(5) | {name: "subtask \(.)", most_score: 20}]
        | .programs[] += {score: 40, groups: [range(5) | {name: "subtask \(.)", verdict: "passed", score: 8}]}' \
        tiltlab-out/judge-13460.json >tiltlab-out/scores.json
    TILTLAB_LANG=ko expect 0 report tiltlab-out
    mv tiltlab-out/report.html korean.html
    expect 0 report tiltlab-out

    cp "$BATS_TEST_DIRNAME/report_probe.html" .
    flags=(--headless --virtual-time-budget=5000 --disable-gpu --disable-quic --no-first-run --disable-background-networking
        --disable-component-update --disable-sync --allow-file-access-from-files "--user-data-dir=$PWD/profile")
    ((EUID != 0)) || flags+=(--no-sandbox)
    output=$(TMPDIR=/tmp "$browser" "${flags[@]}" --dump-dom "file://$PWD/report_probe.html" 2>/dev/null 3>&- |
        sed -n -e 's/&lt;/</g' -e 's/&gt;/>/g' -e '/<pre id="found">/,/<\/pre>/p')
    for frame in "en 1280" "en 390"; do
        printed "$frame"' summary: ["NAV",true,["compile-error","class/broken.py","Marble escape (13460)"]]'
        printed "$frame"' row: [false,true,"7 5","-1","11","an 11th tilt is accepted."]'
        printed "$frame"' copy: [[true,true,"1\r\n2\r"],true,true]'
        printed "$frame"' stepper: ["1 of 12: The start.","12 of 12: Tilt 11: ← left. Red drops.",true,"11 of 12: Tilt 10: ↓ down.",true,"2 of 12: Tilt 1: ← left."]'
        printed "$frame speeds: [[\"$name\"],4]"
        printed "$frame"' keys: ["2 of 12","2 of 12","2","off"]'
        printed "$frame"' drawings: [[3,3,["7","8","9"]],["1","3","2 4"],[".<.","<.."]]'
        printed "$frame"' kinds: ["solution([1, 2])",["Interactor 10","Program 5","Interactor >"],["- a < b","+ a <= b"]]'
        printed "$frame"' language: ["en","tiltlab report","Next"]'
    done
    printed 'ko 390 language: ["ko","tiltlab 보고서","다음"]'
    for frame in "en 1280" "en 390" "ko 390" "ko 320" "ko 760"; do
        printed "$frame room: [true,true,0]"
        printed "$frame print: [12,\"exact\",true]"
        printed "$frame out of sight: [false,0]"
        printed "$frame small text: []"
        printed "$frame pictures: [true,0,0]"
    done
}

@test "an empty folder and a missing gnuplot are named" {
    expect 2 report .
    said "holds no results"
    run -3 env PATH=/nowhere "$TILTLAB" report .
    printed gnuplot-nox
}

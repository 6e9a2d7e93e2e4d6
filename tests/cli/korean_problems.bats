#!/usr/bin/env bats
# The built-in problems in Korean: their titles as PROBLEM, and their messages.
load ../support/support

TITLES=("구슬 탈출 2" "구슬 탈출" "구슬 탈출 3" "구슬 탈출 4" "스타트 택시" "불" "말이 되고픈 원숭이" "숨바꼭질")
# For jq: it has Hangul, and no two English words in a row.
IS_KOREAN='def is_korean: test("[가-힣]") and (test("[a-z]{2,} [a-z]{2,}") | not);'

all_korean() {
    output=$1 holds -R -s "$IS_KOREAN"' rtrimstr("\n") | split("\n") | length > 0 and all(is_korean)' || { echo "$1" && return 1; }
}

@test "a Korean title names its problem, in words or quoted, without spaces, and decomposed" {
    mapfile -t decomposed < <(python3 -c 'import sys, unicodedata
for title in sys.argv[1:]: print(unicodedata.normalize("NFD", title))' "${TITLES[@]}")
    for place in "${!TITLES[@]}"; do
        title=${TITLES[place]} id=${PROBLEMS[place]}
        [[ ${decomposed[place]} != "$title" ]]
        for form in "$title" "${title// /}" "${decomposed[place]}"; do
            expect 0 list "$form"
            [[ $output == "$id "* ]]
        done
        read -ra words <<<"$title"
        TILTLAB_LANG=ko expect 0 list "${words[@]}"
        [[ ${lines[0]} == "$id "*": $title ("* ]]
    done
}

@test "files may follow a title that has no quotes" {
    echo "$ELEVEN" >deep.in
    expect 0 solve 구슬 탈출 deep.in
    [[ $output == 0 ]]
    expect 0 solve 구슬 탈출 2 deep.in
    [[ $output == -1 ]]
    expect 0 solve 구슬탈출 4 deep.in deep.in
    [[ $output == $'11\n11' ]]
}

@test "a near miss of a title is no problem, and is told what to type" {
    expect 2 stress 구슬 탈출 5 "$PROGRAMS/marble.py"
    said "no problem '구슬 탈출 5'"
    said "13460  구슬 탈출 2"
    expect 2 gen 숨바꼭질 3
    said "no problem '숨바꼭질 3'"
    for name in "불!" "구슬" "구슬 탈츨 2" $'불\xe1\x84'; do
        expect 2 list "$name"
        said "5427   불"
    done
}

@test "a folder that is named like a title is that folder" {
    mkdir 숨바꼭질
    echo 'print(int(input()) + 1)' >숨바꼭질/reference.py
    echo 4 >four.in
    expect 0 solve 숨바꼭질 four.in
    [[ $output == 5 ]]
    expect 0 list 숨바꼭질
    [[ $output == "6118 "* ]]
}

@test "every statement, summary and piece of advice is in Korean" {
    TILTLAB_LANG=ko expect 0 list --json
    holds "$IS_KOREAN"' [.problems[] | .title, (.statement | split("\n\n")[]), (.faults[] | .summary, .advice),
        (.solvers[], .families[] | .summary)] | length > 400 and all(is_korean)'
    holds "$IS_KOREAN"' [.problems[].workloads[].summary] | length > 50 and all(is_korean or test("^[0-9x]+$"))'
}

@test "what is wrong with an input is said in Korean" {
    for problem in "${PROBLEMS[@]}"; do
        tiltlab gen "$problem" --seed 1 --size 5x5 >legal.txt
        : >empty.in
        head -n 1 legal.txt >head.in
        head -n -1 legal.txt >short.in
        sed '1s/^[0-9]*/99999/' legal.txt >range.in
        sed '1s/$/ 7/' legal.txt >surplus.in
        sed '1s/.$/x/' legal.txt >letter.in
        sed '$s/^./x/' legal.txt >cell.in
        sed '$s/.$//' legal.txt >narrow.in
        sed 's/$/\r/' legal.txt >returns.in
        TILTLAB_LANG=ko expect 1 validate "$problem" --strict ./*.in
        # shellcheck disable=SC2154 # expect sets it.
        (($(grep -c '^\./[a-z]*\.in:[0-9]*:[0-9]*: ' <<<"$output$stderr") == 9))
        all_korean "$output$stderr"
    done
}

@test "a hint and its direction are told in Korean" {
    variant marble.py my.py "red_moved > blue_moved" '(red_moved > blue_moved) != (letter == "L")'
    TILTLAB_LANG=ko expect 1 stress 구슬 탈출 2 my.py --seed 1 --verbose
    printed "앞에 있던 구슬을 한 칸 뒤로 보냄"
    printed "단 왼쪽으로 기울일 때만"
    printed "더 많이 구른 구슬이"
}

# misplay PROBLEM CASE WORDS: on this case my.py is told these words.
misplay() {
    tr / '\n' <<<"$2" >case.in
    TILTLAB_LANG=ko expect 1 stress "$1" my.py --case case.in --verbose
    printed "$3"
}

@test "the play behind a wrong answer is told in Korean, with each number in its place" {
    variant marble.py my.py 'board[b] == "O"' 'board[b] == "O" != board[r]'
    misplay 13460 "3 5/#####/#ORB#/#####" "1번째 기울이기(왼쪽)에서 빨간 구슬이 빠지고"
    variant fire.py my.py "fires, runners = spread(fires), spread(runners)" "runners, fires = spread(runners), spread(fires)"
    misplay 5427 "1/3 3/#.*/#@#/###" "1초에 (1, 2) 칸에 들어가는데, 바로 그 초에"
    variant monkey.py my.py "jumps = int(input())" "jumps = int(input()) + 1"
    misplay 1600 "0/3 2/0 0 0/0 0 0" "(2, 3) 칸으로 1번째 말의 이동을 합니다. 하지만 K는 0입니다"
    variant taxi.py my.py $'print(-1)\n    raise SystemExit' "return 1000, min(wanted)"
    misplay 19238 "2 1 5000/0 1/1 0/1 1/1 1 2 2" "1번 승객을 태우고 가는 거리를 1000칸으로"
}

@test "an explanation and the captions of its pictures have no English word" {
    for problem in "${PROBLEMS[@]}"; do
        tiltlab gen "$problem" --seed 1 --size 5x5 >case.in
        TILTLAB_LANG=ko expect 0 solve "$problem" --explain case.in
        # The monkey's pictures are drawn with o and j, and the taxi's with p.
        output=$output$stderr holds -R -s 'test("[가-힣]") and (test("[a-z]{2}(?<![ojp]{2})") | not)'
    done
}

@test "a package is the same in either language" {
    for language in en ko; do
        mkdir "$language"
        TILTLAB_LANG=$language expect 0 suite 6118 --seed 1 --count 4 --format kattis --out "$language/seek"
    done
    diff -r en ko
    grep -rq 'problemname{Hide and seek}' ko
}

#!/usr/bin/env bats
# The catalogued mistakes that stress names in real programs, and the plays that it tells.
load ../support/support

# named PROBLEM FAULTS [OPTION...]: of my.py. The time is ample, so that a loaded machine will do.
named() {
    expect 1 stress "$1" my.py --seed 1 --time 60 --json "${@:3}"
    holds ".likely_faults == $2" || { jq .likely_faults <<<"$output" && return 1; }
}

@test "the width and the height in the wrong order are named, however the program fails" {
    variant fire.py my.py "width, height =" "height, width ="
    named 5427 '["height-read-first"]'
}

@test "a queue that is kept between maps is named" {
    variant fire.py my.py "for _ in range(int(input())):" "$(
        cat <<'PYTHON'
queue = __import__("collections").deque()


def escape():
    width, height = map(int, input().split())
    rows = [input() for _ in range(height)]
    cells = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    steps = ((1, 0), (0, 1), (-1, 0), (0, -1))
    fires = [cell for cell in cells if cells[cell] == "*"]
    burns = dict.fromkeys(fires, 0)
    for r, c in fires:
        for cell in [(r + down, c + across) for down, across in steps]:
            if cells.get(cell, "#") != "#" and cell not in burns:
                burns[cell] = burns[r, c] + 1
                fires.append(cell)
    queue.extend((*cell, 1) for cell in cells if cells[cell] == "@")
    while queue:
        r, c, second = queue.popleft()
        if not (0 < r < height - 1 and 0 < c < width - 1):
            return second
        for cell in [(r + down, c + across) for down, across in steps]:
            if cells[cell] == "." and second < burns.get(cell, 10**9):
                cells[cell] = "x"
                queue.append((*cell, second + 1))
    return "IMPOSSIBLE"


for _ in range(int(input())):
PYTHON
    )"
    named 5427 '["queue-kept"]'
}

@test "an infinity that can be paid for is named, with the day that pays it" {
    variant taxi.py my.py $'print(-1)\n    raise SystemExit' "return 9999, min(wanted)"
    named 19238 '["finite-infinity"]'
    printed "counts 9999 for the"
}

@test "two mistakes are named together, one of them in one direction" {
    variant marble.py my.py "red_moved > blue_moved" '(red_moved > blue_moved) != (letter == "L")'
    sed -i 's/continue/break/' my.py
    named 13460 '["wrong-one-yields", "break-on-blue"]'
    printed "the one in front is put back, but only when tilting left."
    printed "And a second one: the other directions are skipped"
}

@test "both marbles dropping is told as the play that the program had in mind" {
    variant marble.py my.py 'if board[b] == "O"' 'if board[b] == "O" != board[r]'
    printf '3 5\n#####\n#ORB#\n#####\n' >board
    expect 1 stress 13460 my.py --case board --time 1 --verbose
    printed "that drops red drops blue too, which loses"
    printed "Its tilt 1, left, drops red, and then blue."
}

@test "a program that starts slowly and always dies gets no hint" {
    echo 'import time; time.sleep(0.1); print([][-1])' >my.py
    echo "$EASY" >board
    named 13460 '[]' --case board --time 2
}

@test "the three numbers of 6118 are explained" {
    expect 0 solve 6118 --explain <<<$'3 2\n1 3\n1 2'
    printed "vertex 2 is the lowest of those farthest from vertex 1"
    printed "their distance is 1, and their number is 2"
}

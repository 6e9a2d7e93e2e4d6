#!/usr/bin/env bats
# Collections of problem folders. Every git address here is a folder of the test's own.
load ../support/support

commit() {
    git -C "$1" add .
    git -C "$1" -c user.name=test -c user.email=test@localhost commit --quiet --message=Change
}

make_collection() {
    sum_problem
    mkdir -p shelf/testcase/{boj,koi/2019}
    for place in boj/7576 boj/13460 koi/2019/first; do
        cp -r sum "shelf/testcase/$place"
    done
    echo 'title: "토마토"' >shelf/testcase/boj/7576/metadata.yaml
}

@test "an unknown number says how to add a collection" {
    expect 2 stress 7576 my.py
    said "tiltlab problems add https://github.com/testcase-ac/testcase-ac"
    expect 0 problems list
    said "There is no collection yet"
}

@test "a clone is added, searched, used by number, updated and removed" {
    make_collection
    git -C shelf init --quiet
    commit shelf
    for _ in 1 2; do
        expect 0 problems add "file://$PWD/shelf"
        printed "3 problems, in $XDG_DATA_HOME/tiltlab/collections/shelf"
        printed "its programs will be built and run"
    done
    expect 0 problems list 토마토 --json
    holds '[.problems[] | [.id, .title]] == [["7576", "토마토"]] and (.collections | length == 1)'
    expect 0 problems list 757
    [[ $output == "7576  토마토" ]]
    expect 1 stress 7576 wrong.py --json
    holds '.problem == "7576" and .title == "토마토" and (.repeat | contains("stress 7576 wrong.py"))'

    cp -r sum shelf/testcase/boj/1000
    commit shelf
    expect 2 gen 1000
    said "tiltlab problems list"
    expect 0 problems update
    expect 0 gen 1000

    echo mine >"$XDG_DATA_HOME/tiltlab/collections/shelf/testcase/boj/1000/my.py"
    expect 2 problems remove shelf
    said "boj/1000/my.py"
    commit "$XDG_DATA_HOME/tiltlab/collections/shelf"
    expect 2 problems remove shelf
    expect 0 problems remove shelf --force
    [[ -z $(ls -A "$XDG_DATA_HOME/tiltlab/collections") ]]
    expect 0 problems add "file://$PWD/shelf"
    expect 0 problems remove shelf
}

@test "a folder is linked to and never touched; built-in numbers win, and a path reaches the other" {
    make_collection
    expect 0 problems add shelf/
    sum_case=$(tiltlab gen sum --seed 1)
    for name in 7576 first koi/2019/first boj/13460 shelf/testcase/boj/13460; do
        [[ $(tiltlab gen "$name" --seed 1) == "$sum_case" ]]
    done
    [[ $(tiltlab gen 13460 --seed 1) == *"#"* ]]
    expect 0 problems list 13460
    printed "built in"
    expect 0 problems remove shelf
    [[ -s shelf/testcase/boj/7576/correct.py ]]
    expect 2 gen 7576
    TILTLAB_PROBLEMS=/nowhere::$PWD/shelf expect 0 gen 7576
}

@test "what cannot be added leaves nothing behind" {
    mkdir empty
    expect 2 problems add empty
    said "has no problem folders"
    expect 2 problems add nowhere
    expect 3 problems add "file://$PWD/nowhere"
    said "git clone failed"
    [[ -z $(ls -A "$XDG_DATA_HOME/tiltlab/collections") ]]
    expect 2 problems lsit
    said "did you mean 'list'?"
    expect 2 problems remove shelf
}

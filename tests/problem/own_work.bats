#!/usr/bin/env bats
# What a user puts into a cloned collection survives. Every git address is a folder of the test's own.
load ../support/support

commit() {
    git -C "$1" add --force .
    git -C "$1" commit --quiet --message=Change "${@:2}"
}

# With settings under which git's own status shows as little as it can.
add_collection() {
    export GIT_CONFIG_GLOBAL=$PWD/settings GIT_CONFIG_NOSYSTEM=1
    echo '*.txt' >ignored
    printf '%s\n' '[user]' name=test email=test@localhost '[status]' showUntrackedFiles=no '[clone]' defaultRemoteName=far \
        '[core]' "excludesFile=$PWD/ignored" ignoreCase=true logAllRefUpdates=false '[pull]' rebase=true >settings
    mkdir -p shelf/1000
    echo 'print(input())' >shelf/1000/correct.py
    echo 'print(1)' >shelf/1000/generator.py
    git -C shelf init --quiet --initial-branch=first
    git -C shelf commit --quiet --allow-empty --message=Start
    commit shelf
    clone=$XDG_DATA_HOME/tiltlab/collections/shelf
    expect 0 problems add "file://$PWD/shelf"
}

# stays NAME: `remove` refuses and names it. Then the clone is made anew.
stays() {
    expect 2 problems remove shelf
    said "$1"
    [[ -e $clone/1000/correct.py ]]
    expect 0 problems remove shelf --force
    expect 0 problems add "file://$PWD/shelf"
}

@test "remove keeps added files, whatever git ignores" {
    add_collection
    for name in mine.py notes.txt CORRECT.py .git/kept; do
        mkdir -p "$clone/1000/.git"
        echo mine >"$clone/1000/$name"
        stays "1000/$name"
    done
    expect 0 problems remove shelf
    [[ ! -e $clone ]]
}

@test "remove keeps edits that git is told to overlook, staged ones, stashes and commits" {
    add_collection
    for mark in --assume-unchanged --skip-worktree; do
        git -C "$clone" update-index "$mark" 1000/correct.py
        echo '# mine' >>"$clone/1000/correct.py"
        stays 1000/correct.py
    done
    echo '# mine' >>"$clone/1000/correct.py"
    git -C "$clone" add .
    cp shelf/1000/correct.py "$clone/1000"
    stays 1000/correct.py
    echo '# mine' >>"$clone/1000/correct.py"
    git -C "$clone" stash --quiet
    stays "WIP on first"
    git -C "$clone" checkout --quiet -b mine
    git -C "$clone" commit --quiet --allow-empty --message="On my branch"
    git -C "$clone" checkout --quiet first
    stays "On my branch"
}

@test "update overwrites no ignored file, hidden edit or commit" {
    add_collection
    mkdir shelf/1000/more "$clone/1000/mine.txt"
    for name in notes.txt more/1.in mine.txt; do echo theirs >"shelf/1000/$name"; done
    echo '# theirs' >>shelf/1000/correct.py
    commit shelf
    git -C "$clone" update-index --assume-unchanged 1000/correct.py
    for name in notes.txt more mine.txt/inner correct.py; do echo mine >"$clone/1000/$name"; done
    expect 2 problems update
    for name in notes.txt more mine.txt/inner correct.py; do
        said "1000/$name"
        [[ $(<"$clone/1000/$name") == mine ]]
    done
    commit "$clone" --message=Mine
    expect 2 problems update
    said "has commits of your own"
    [[ $(git -C "$clone" log -1 --format=%b) == Mine ]]
}

@test "update follows a rewritten history and a renamed branch, around the user's files" {
    add_collection
    echo mine >"$clone/1000/notes.txt"
    echo '# mine' >>"$clone/1000/generator.py"
    echo '# amended' >>shelf/1000/correct.py
    commit shelf --amend
    expect 0 problems update
    cmp shelf/1000/correct.py "$clone/1000/correct.py"
    git -C shelf checkout --quiet --orphan second
    git -C shelf branch --quiet -D first
    cp -r shelf/1000 shelf/1001
    commit shelf
    expect 0 problems update shelf
    expect 0 gen 1001
    [[ $(<"$clone/1000/notes.txt") == mine && $(tail -n 1 "$clone/1000/generator.py") == "# mine" ]]
    rm "$clone/1000/notes.txt"
    cp shelf/1000/generator.py "$clone/1000"
    expect 0 problems remove shelf
}

@test "a clone whose pull has failed on a rewritten history is updated" {
    add_collection
    git -C "$clone" config core.logAllRefUpdates true
    echo '# amended' >>shelf/1000/correct.py
    commit shelf --amend
    run ! git -C "$clone" pull --ff-only
    expect 0 problems update
    cmp shelf/1000/correct.py "$clone/1000/correct.py"
}

#!/usr/bin/env bats
# tiltlab receive, with requests as Competitive Companion makes them.
load ../support/support

teardown() {
    [[ -z ${server:-} ]] || { kill "$server" && wait "$server"; } 2>/dev/null || true
}

start() {
    port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
    tiltlab receive inbox --port "$port" >log 2>&1 3>&- &
    server=$!
    eventually grep -q Listening log
}

# problem [FILTER]
problem() {
    jq -cn '{name: "A. 두 수의 합", group: "Judge - Round 1", url: "https://judge.example/1/A", interactive: false,
        memoryLimit: 128, timeLimit: 1500, input: {type: "stdin"}, output: {type: "stdout"}, batch: {id: "x", size: 1},
        tests: [{input: "1 2\n", output: "3\n"}, {input: "5 5\n", output: "10\n"}]} | '"${1:-.}"
}

# gets STATUS [OPTION...]: for the request whose body is on standard input.
gets() {
    local type='Content-Type: application/json' got
    [[ $* != *Content-Type* ]] || type='X-None:'
    got=$(curl -s --noproxy '*' -o /dev/null -w '%{http_code}' -H "$type" "${@:2}" --data-binary @- "http://127.0.0.1:$port/") || true
    [[ $got == "$1" ]] || { echo "status $got, not $1" && cat log && return 1; }
}

@test "a problem becomes a folder that test can use, and nothing is ever overwritten" {
    start
    problem | gets 200 -H 'Origin: chrome-extension://abc' -H "Host: localhost:$port"
    folder=inbox/A-두-수의-합
    grep -qF "$folder: 2 samples, 1.5 s, 128 MB" log
    echo 'print(*[sum(map(int, input().split()))])' >$folder/my.py
    expect 0 test $folder/my.py --json
    holds '.passed_cases == 2 and .time_limit == 6.5 and .memory_limit == 288 and .title == "A. 두 수의 합"'
    grep -q "^title: .*두 수의 합" $folder/metadata.yaml
    echo 'print("", sum(map(int, input().split())))' >$folder/my.py
    expect 1 test $folder/my.py
    printed presentation-error

    problem | gets 200 -H 'Origin: moz-extension://abc'
    grep -qF "$folder: is there already" log
    echo edited >$folder/sample1.out
    problem | gets 200
    [[ $(<$folder/sample1.out) == edited && $(<$folder-2/sample1.out) == 3 && $(find inbox -mindepth 1 -maxdepth 1 | wc -l) == 2 ]]
    expect 3 receive --port "$port"
    said "is in use"
}

@test "a contest has a folder, and named files and the interactive flag are followed" {
    start
    problem '.batch.size = 2 | .name = "gift" | .input = {type: "file", fileName: "gift.in"} | .output = {type: "file", fileName: "gift.out"}' | gets 200
    problem '.batch.size = 2 | .name = "guess" | .interactive = true' | gets 200
    cd inbox/Judge-Round-1
    echo 'print(sum(map(int, open("gift.in").read().split())), file=open("gift.out", "w"))' | tee gift/my.py >guess/my.py
    expect 0 test gift/my.py
    printed "2 of 2 tests passed."
    expect 2 test guess/my.py
    said "says that the problem is interactive"
    # With an interactor, the halves of a dialogue are still no tests.
    echo 'exit(0)' >guess/interactor.py
    expect 2 test guess/my.py
    said "there are no tests"
}

@test "names stay inside the folder, and titles stay text" {
    start
    mkdir outside
    ln -s ../outside inbox/linked
    for name in ../escape /escape .. '' -rf "$(printf '가%.0s' {1..500})" 'x\u0000\n\u001b[2J: {y' linked; do
        problem ".name = \"$name\"" | gets 200
        problem ".group = \"$name\" | .batch.size = 2" | gets 200
    done
    problem '.output = {type: "file", fileName: "../escape"}' | gets 400
    [[ $(ls -A) == $'inbox\nlog\noutside' && -z $(ls -A outside) && -z $(find inbox -name '[-.]*') ]]
    problem '.name = "a: b\n# \"c\""' | gets 200
    echo 'print(3)' >inbox/a-b-c/my.py
    expect 1 test inbox/a-b-c/my.py --json
    holds '.title == "a: b\n# \"c\""'
}

@test "it is on loopback only, and refuses web pages, oversized requests and nonsense" {
    start
    [[ $(awk -v port="$(printf :%04X "$port")" '$4 == "0A" && $2 ~ port "$" { print $2 }' /proc/net/tcp*) == 0100007F:* ]]
    for header in 'Origin: https://page.example' 'Origin: null' "Origin: http://localhost:$port" 'Host: page.example'; do
        problem | gets 403 -H "$header"
    done
    problem | gets 403 -X OPTIONS -H 'Origin: https://page.example'
    problem | gets 405 -X PUT
    problem | gets 415 -H 'Content-Type: text/plain'
    head -c 17000000 /dev/zero >large
    gets 413 <large
    gets 000 -H 'Transfer-Encoding: chunked' -H 'Expect:' <large
    [[ $(grep -c "more than 16 MB" log) == 2 ]]
    for body in '' '[]' '{}' '{"tests": [{"input": 1}]}' "$(problem '.tests = [range(1001) | {input: "1"}]')"; do
        gets 400 <<<"$body"
    done
    [[ -z $(ls -A inbox) ]]
    problem | gets 200
}

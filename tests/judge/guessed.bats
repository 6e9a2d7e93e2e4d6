#!/usr/bin/env bats
# Cases from a draft may be illegal, so nobody is blamed for them, and no grade rests on them.
load ../support/support

samples() {
    cp -r "$ROOT/docs/examples/window" p
    rm p/input.spec p/sliding.py
    cp p/brute.py right.py
}

@test "a checker that fails on drafted cases is not at fault" {
    samples
    cat >p/checker.py <<'END'
import sys
case, got, answer = (open(path).read() for path in sys.argv[1:])
sys.exit(3 if case.split()[:3] not in (["5", "2", "3"], ["6", "3", "2"]) else got != answer)
END
    expect 0 stress ./p right.py --count 10 --time 100 --seed 1 --json
    holds '.verdict == "passed" and .skipped_cases > 0 and (.first_skip | contains("taken to be illegal")) and .assumed != null'
}

@test "judge keeps to a folder's tests, even where a validator would vouch for more" {
    samples
    echo 'n, k = map(int, input().split()); assert 1 <= k <= n == len(input().split()) <= 9' >p/validator.py
    expect 0 judge ./p right.py --no-sandbox --json
    holds '.suite_cases == 2'
    expect 0 stress ./p right.py --count 10 --time 100 --seed 1 --json
    holds '.cases == 10 and .assumed == null'
}

@test "the report shows the rules that a finding rests on" {
    samples
    expect 1 stress ./p "$ROOT/docs/examples/window/sliding.py" --count 50 --time 30 --seed 1 --out out --json
    holds '.verdict == "differs" and .failure == "wrong-answer"'
    run -0 bash -c "$(jq -r .draft_command <<<"$output")"
    grep -q 'A_1 ... A_N' p/input.spec
    expect 0 report out
    grep -q 'This case may be illegal' out/report.html
    grep -q 'M &#60;= N' out/report.html
}

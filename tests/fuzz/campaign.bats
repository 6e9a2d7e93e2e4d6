#!/usr/bin/env bats
load ../support/support
load campaign_support

expect_whole_census() {
    jq -e '.boards == 675840 and .answers["10"] == 48 and .answers["-1"] == 283968 and .depth == 10' "$1/census-15653.json"
}

@test "a census in shards adds up, refuses other parameters, and redoes a damaged shard" {
    out="my {} campaign"
    campaign 0 census 15653 --size 5x6 --solver bitset --shards 5 --out "$out"
    expect_whole_census "$out"
    [[ $(wc -l <"$out/joblog.tsv") == 6 ]]
    campaign 2 census 15653 --size 5x5 --solver bitset --shards 5 --out "$out"
    printed "different parameters"
    truncate --size=-9 "$out/shards/2.tgz"
    cp "$out/shards/1.tgz" "$out/shards/4.tgz"
    campaign 0 census marble-unlimited --size 5x6 --solver bitset --shards 5 --out "$out"
    printed "2 of 5 shards to run"
    expect_whole_census "$out"
    expect 0 report "$out"
}

@test "a census by symmetry resumes, and takes in no shard of a full one" {
    words=(census 15653 --size 5x6 --solver bitset --shards 3)
    campaign 0 "${words[@]}" --out full
    campaign 2 "${words[@]}" --out full --by-symmetry
    printed "different parameters"
    campaign 0 "${words[@]}" --by-symmetry --out classes
    mv full/shards/2.tgz classes/shards/
    cp classes/shards/1.tgz full/shards/
    campaign 0 "${words[@]}" --out classes --by-symmetry
    printed "1 of 3 shards to run"
    printed "By symmetry: only 169152 were solved"
    expect_whole_census classes
    jq -e '.by_symmetry and .classes == 169152' classes/census-15653.json
    campaign 0 "${words[@]}" --out full
    printed "2 of 3 shards to run"
    expect_whole_census full
}

@test "after kill -9 it resumes with nothing lost or counted twice" {
    words=(census 15653 --size 5x6 --shards 24 --out state)
    setsid "$ROOT/scripts/campaign" "${words[@]}" 3>&- &
    # shellcheck disable=SC2016 # For that shell to expand.
    eventually bash -c '(($(wc -l <state/joblog.tsv) > 3))'
    kill -KILL -- "-$!"
    [[ ! -e state/census-15653.json ]]
    campaign 0 "${words[@]}"
    [[ $output != *"24 of 24"* ]]
    expect_whole_census state
}

@test "--sshlogin : runs here, and a signal ends every shard and is the way the script ends" {
    campaign 0 census 15653 --size 5x6 --solver bitset --shards 2 --sshlogin : --out here
    expect_whole_census here
    # shellcheck disable=SC2016 # For the stand-in to expand.
    printf '#!/bin/sh\n[ "$1" = list ] && exec "%s" "$@"\necho $$ >"%s/shard"\nexec sleep 600\n' "$TILTLAB" "$PWD" >slow
    chmod +x slow
    for pair in INT/130 TERM/143; do
        rm -f shard
        TILTLAB=$PWD/slow env --default-signal "$ROOT/scripts/campaign" check 13460 --shards 1 --out state 3>&- &
        eventually test -s shard
        kill "-${pair%/*}" $!
        status=0
        wait $! || status=$?
        [[ $status == "${pair#*/}" && -e state/campaign.state ]]
        eventually bash -c "! grep -qs '^State:.[^Z]' /proc/$(<shard)/status"
    done
}

@test "a campaign that alone is killed starts no more shards, and its running one ends" {
    # shellcheck disable=SC2016 # For the stand-in to expand.
    printf '#!/bin/sh\n[ "$1" = list ] && exec "%s" "$@"\necho $$ >>"%s/shards"\nexec sleep 60\n' "$TILTLAB" "$PWD" >slow
    chmod +x slow
    TILTLAB=$PWD/slow "$ROOT/scripts/campaign" check 13460 --shards 3 --jobs 1 --out state 3>&- &
    eventually test -s shards
    runner=$(pgrep -P $!)
    kill -KILL $!
    eventually bash -c "! grep -qs '^State:.[^Z]' /proc/$runner/status"
    [[ $(wc -l <shards) == 1 ]]
    nothing_is_left
}

@test "an interrupted campaign keeps its whole shards, and leaves no scratch folder" {
    # The second shard takes its time to end, and writes until then.
    cat >slow <<SOURCE
#!/bin/sh
case "\$*" in *"--shard 2/"*) ;; *) exec "$TILTLAB" "\$@" ;; esac
trap 'trap "" TERM; sleep 1; mkdir -p "\$TMPDIR/late"; exit 1' TERM
touch "$PWD/started"
sleep 60 & wait
SOURCE
    chmod +x slow
    for signal in INT TERM HUP; do
        rm -rf started state
        TILTLAB=$PWD/slow env --default-signal "$ROOT/scripts/campaign" census 15653 --size 4x4 --shards 3 --jobs 1 --out state 3>&- &
        eventually test -e started
        kill "-$signal" $!
        wait $! || true
        nothing_is_left
        [[ -z $(find state -name '.arrivals-*') && $(ls state/shards) == 1.tgz ]]
    done
    campaign 0 census 15653 --size 4x4 --shards 3 --out state
    printed "2 of 3 shards to run"
}

@test "findings are merged, and stay a failure on a rerun" {
    for _ in 1 2; do
        campaign 1 check 13460 --inject no-collision --count 2000 --shards 3 --seed 1 --out state
        printed "3 disagreements"
    done
    expect 1 check 13460 --inject no-collision --case "$(find state/findings -name '*.in' | head -n 1)"
}

@test "fuzz shards merge their corpora" {
    campaign 0 fuzz 6118 --count 3000 --shards 2 --out state
    jq -e '.cases >= 6000 and .shards == 2' state/fuzz-6118.json
    [[ -d state/corpus ]]
}

@test "a program is fuzzed in shards, which count only while it stays the same" {
    cp -r "$ROOT/tests/problems/word" "my {} word"
    printf '%s\n' 's = input()' 'if len(s) > 12:' '    s = ""' 'print(len(s))' >"my {}.py"
    words=(fuzz "my {} word" "my {}.py" --count 40 --shards 2)
    campaign 0 "${words[@]}" --out state
    printed "2 shards, 80 cases, passed"
    printed "reached these lines: 3"
    [[ -n $(ls state/corpus) ]]
    sed -i 's/> 12/> 5/' "my {}.py"
    campaign 2 "${words[@]}" --out state
    printed "different parameters or files"
    campaign 1 "${words[@]}" --out other
    printed "The smallest finding: expected 6, found 0"
}

@test "a shard that dies, or says nothing, is a failure" {
    for ending in 'kill -KILL $$' 'exit 0'; do
        printf '#!/bin/sh\ncase "$*" in *"--shard 2/"*) %s ;; esac\nexec "%s" "$@"\n' "$ending" "$TILTLAB" >flaky
        chmod +x flaky
        TILTLAB=$PWD/flaky campaign 3 census 15653 --size 4x4 --shards 3 --out state
        printed "1 of 3 shards died"
        [[ ! -e state/census-15653.json ]]
    done
    campaign 2 check 13460 --inject nonsense --shards 2 --out other
    printed "no fault 'nonsense'"
}

@test "another host gets what it needs, and the results come back" {
    needs /usr/sbin/sshd
    start_sshd
    host="2/ssh -F $PWD/ssh_config 127.0.0.1"
    campaign 0 census 15653 --size 5x6 --solver bitset --shards 3 --sshlogin "$host" --out "far away"
    expect_whole_census "far away"
    [[ $(grep -c 127.0.0.1 "far away/joblog.tsv") == 3 ]]
    grep -q "Accepted publickey" sshd.log
    campaign 1 fuzz 13460 --inject eleventh-tilt --shards 3 --sshlogin "$host" --sshlogin 1/: --out mixed
    [[ -n $(find mixed/findings -name '*.in') ]]
    sum_problem
    campaign 0 fuzz sum right.py --count 25 --shards 1 --sshlogin "$host" --out program
    jq -e '.guidance == "program" and .unreached == []' program/fuzz-sum-right.py.json
}

@test "an interrupted campaign leaves nothing on another host" {
    needs /usr/sbin/sshd
    start_sshd
    "$ROOT/scripts/campaign" check 13460 --time 60 --shards 1 --sshlogin "1/ssh -F $PWD/ssh_config 127.0.0.1" --out state 3>&- &
    run=$!
    eventually compgen -G "/tmp/tiltlab-campaign-$run-*/bundle.tgz"
    seed=$(jq .seed state/campaign.state)
    eventually pgrep -f "tiltlab check 13460 .*--seed $((seed + 1))"
    shard=$(pgrep -f "tiltlab check 13460 .*--seed $((seed + 1))" | head -n 1)
    work=$(readlink "/proc/$shard/cwd") program=$(readlink "/proc/$shard/exe")
    kill -TERM "$run"
    wait "$run" || true
    run ! compgen -G "/tmp/tiltlab-campaign-$run-*"
    eventually test ! -e "${work%/*}" -a ! -e "${program%/bin/*}"
}

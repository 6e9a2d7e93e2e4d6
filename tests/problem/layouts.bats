#!/usr/bin/env bats
# Tests as people keep them: for judge --suite and stress --case.
load ../support/support

# A program that is right on $EASY and wrong on $ELEVEN.
ONE=(-- echo 1)
RIGHT=(-- tiltlab solve 13460)

# zip_of FILE NAME CONTENTS...
zip_of() {
    python3 -W ignore -c 'import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED) as out:
    for name, contents in zip(sys.argv[2::2], sys.argv[3::2]): out.writestr(name, contents)' "$@"
}

@test "judge and stress read folders, zips and cph files alike" {
    mkdir -p split/{input,output} bare .cph
    echo "$EASY" | tee split/input/1.txt >bare/input1.txt
    echo "$ELEVEN" | tee split/input/2.txt >bare/input2.txt
    echo 1 >split/output/1.txt
    echo -1 >split/output/2.txt
    zip_of 문제.ZIP 예제/10.in "$ELEVEN" 예제/9.in "$EASY" '예제\9.out' 1 __MACOSX/예제/._9.in junk
    jq -n --arg easy "$EASY" --arg eleven "$ELEVEN" \
        '{tests: [{input: $easy, output: "1"}, {input: $eleven, output: ""}, {input: "", output: ""}]}' >.cph/.a.c_1.prob
    for place in split/:input/2 bare:input2 문제.ZIP:예제/10 .cph/.a.c_1.prob:2 .cph:2; do
        expect 1 judge 13460 --suite "${place%:*}" --json "${ONE[@]}"
        holds '.suite_cases == 2 and .unused == [] and (.programs[0] | .cases == 1 and .first_failure == $name)' --arg name "${place#*:}"
        expect 0 stress 13460 --case "${place%:*}" --json "${RIGHT[@]}"
        holds '.cases == 2'
    done
}

@test "a wrong answer is an error wherever it is kept, and a stray file is named" {
    zip_of wrong.zip in1.txt "$EASY" ans1.txt 2
    expect 2 judge 13460 --suite wrong.zip "${ONE[@]}"
    said "wrong.zip/ans1.txt: is not the right answer"
    expect 2 stress 13460 --case wrong.zip "${ONE[@]}"
    said "wrong.zip/ans1.txt: is not the right answer"
    zip_of stray.zip 1.in "$EASY" 2.out 1
    expect 0 stress 13460 --case stray.zip "${ONE[@]}"
    said "stray.zip/2.out looks like a case"
}

@test "a cph test whose output is no string is an error, and not one without an answer" {
    jq -n --arg easy "$EASY" '{tests: [{input: $easy, output: 2}]}' >a.prob
    expect 2 stress 13460 --case a.prob "${ONE[@]}"
    said 'a.prob: test 1: "output" needs a string'
}

@test "a zip that is damaged, too large or leaves its folder is refused, and nothing is unpacked" {
    for name in ../1.in a/../../1.in "$PWD/1.in" '..\1.in' C:/1.in; do
        zip_of bad.zip 2.in "$EASY" "$name" "$EASY"
        expect 2 judge 13460 --suite bad.zip "${ONE[@]}"
        said "leaves its folder"
    done
    zip_of twice.zip 1.in "$EASY" 1.in "$ELEVEN"
    zip_of whole.zip 1.in "$EASY" 2.in "$ELEVEN"
    head -c -30 whole.zip >cut.zip
    python3 -c 'import zipfile
with zipfile.ZipFile("link.zip", "w") as out:
    link = zipfile.ZipInfo("1.in"); link.external_attr = 0o120777 << 16; out.writestr(link, "whole.zip")
with zipfile.ZipFile("many.zip", "w") as out:
    for i in range(10001): out.writestr(f"{i}/", "")
with zipfile.ZipFile("large.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as out, out.open("1.in", "w") as entry:
    for i in range(513): entry.write(bytes(1 << 20))'
    for flaw in "twice:comes twice" "cut:cannot be read as a zip" "link:no plain file" "many:more than 10000" "large:more than 512 MB"; do
        expect 2 judge 13460 --suite "${flaw%:*}.zip" "${ONE[@]}"
        said "${flaw#*:}"
    done
    [[ ! -e 1.in && ! -e ../1.in ]]
    nothing_is_left
}

@test "--case takes several files, and a file of several cases" {
    echo "$EASY" | tee a.in >b.in
    echo "$ELEVEN" >c.in
    echo 'print(1)' >one.py
    for words in "one.py --case a.in b.in" "--case a.in b.in one.py" "--case a.in c.in ${RIGHT[*]}"; do
        read -ra words <<<"$words"
        expect 0 stress 13460 --json "${words[@]}"
        holds '.cases == 2'
    done
    cat a.in b.in c.in >all.txt
    expect 1 stress 13460 --case all.txt --json "${ONE[@]}"
    holds '.expected == "-1\n"'
    expect 1 judge 13460 one.py --suite all.txt --json
    holds '.suite_cases == 3 and .programs[0].first_failure == "all.txt#3"'
    echo "${EASY/O/0}" >>all.txt
    expect 2 stress 13460 one.py --case all.txt
    said "all.txt:19:"
}

@test "a folder's validator tells its cases apart, and its reference answers them" {
    sum_problem
    printf '2\n1 2\n\n1\n7\n' >two.txt
    expect 1 judge sum right.py wrong.py --suite two.txt --json
    holds '.suite_cases == 2 and [.programs[].first_failure] == [null, "two.txt#2"]'
    printf '2\n1 2\n3\n7\n' >flawed.txt
    expect 2 stress sum right.py --case flawed.txt
    said "flawed.txt: is refused by"
}

#!/usr/bin/env bats
# Choosing the language, and what every command says in Korean.
load ../support/support

# speaks LANGUAGE SETTING...: with these settings and no others.
speaks() {
    local heading=Usage:
    [[ $1 == en ]] || heading=사용법:
    contains "$(env -u TILTLAB_LANG -u LC_ALL -u LC_MESSAGES -u LANG -u LANGUAGE "${@:2}" tiltlab --help)" "$heading"
}

# A copy of the sources and catalogues, in which a test can break one.
copy_messages() {
    cp -r "$ROOT"/{base,system,solver,runner,fuzz,cases,problem,judge,bench,report,cli,po,scripts} .
}

@test "every message is marked, and has a translation with its format arguments" {
    run -0 "$ROOT/scripts/messages.py" check
}

@test "that check fails on each kind of fault" {
    copy_messages
    cat >system/new.c <<'END'
const char *marked = N_("a new message"), *bare = "a left-over";
const char *counted = N_("%d of %s");
void show(void) { progress_start("boards"), printf("at %d s", 1); }
END
    cat >>po/ko/system.po <<'END'

msgid "%d of %s"
msgstr "%s 중 %d"

msgid "gone"
msgstr "없음"
END
    run -1 scripts/messages.py check system
    printed "'a new message' has no translation"
    printed "system/new.c:1: not marked for translation: 'a left-over'"
    printed "system/new.c:3: not marked for translation: 'boards'"
    printed "system/new.c:3: not marked for translation: 'at %d s'"
    printed "'%d of %s' has other format arguments"
    printed "'gone' is in no source"
    # shellcheck disable=SC2016 # These are places of arguments.
    sed -i 's/%s 중 %d/%2$s 중 %1$d/' po/ko/system.po
    run -1 scripts/messages.py check system
    [[ $output != *"format arguments"* ]]
}

@test "the locale chooses, installed or not, and TILTLAB_LANG overrides it" {
    speaks en
    speaks ko LANG=ko_KR.UTF-8
    speaks ko LANG=ko_XX.utf8 LOCPATH=/nowhere
    speaks ko LANG=en_US.UTF-8 LC_MESSAGES=ko_KR.UTF-8
    speaks en LANG=ko_KR.UTF-8 LC_MESSAGES=ko_KR.UTF-8 LC_ALL=C.UTF-8
    speaks ko LANG=en_US.UTF-8 LANGUAGE=fr:ko:en
    speaks en LANG=ko_KR.UTF-8 LANGUAGE=en:ko
    speaks en LANG=C LANGUAGE=ko
    speaks en LANG=ko_KR.EUC-KR
    speaks en LANG=kok_IN.UTF-8
    speaks ko LC_ALL=C TILTLAB_LANG=ko
    speaks en LC_ALL=ko_KR.UTF-8 TILTLAB_LANG=en
    speaks ko LANG=ko_KR.UTF-8 TILTLAB_LANG=
    TILTLAB_LANG=kr expect 0 list
    said "TILTLAB_LANG takes ko or en, not 'kr'; going on in English"
}

@test "a missing or damaged catalogue is named, and the work is done in English" {
    mkdir -p bin share/tiltlab share/locale/ko/LC_MESSAGES
    cp "$TILTLAB" bin/
    TILTLAB_LANG=ko run -0 bin/tiltlab --help
    printed tiltlab.mo
    printed Usage:
    head -c 2000 "$BUILD/share/locale/ko/LC_MESSAGES/tiltlab.mo" >share/locale/ko/LC_MESSAGES/tiltlab.mo
    TILTLAB_LANG=ko run -0 bin/tiltlab --help
    printed "tiltlab.mo is damaged"
    printed Usage:
}

@test "every command's help is in Korean, has the same options, and fits 80 columns" {
    mapfile -t commands < <(tiltlab --complete "")
    ((${#commands[@]} >= 15))
    for command in "${commands[@]}"; do
        tiltlab "$command" --help >english
        TILTLAB_LANG=ko tiltlab "$command" --help >korean
        diff <(grep -oE '^  --[a-z-]+' english) <(grep -oE '^  --[a-z-]+' korean)
        run -1 grep -E '\b(the|is|of|and|or)\b' korean
        (($(grep -v '^  tiltlab ' korean | LC_ALL=C.UTF-8 wc --max-line-length) <= 80))
    done
}

@test "bad usage is told in Korean, with the same status" {
    for words in "strss" "stress 13460 --sede 1" "gen 13460 --count" "gen 13460 --count x" "gen 13460 --json=1" \
        "gen 13460 --s 1" "solve 13460 nowhere.in" "census 13460" "stress 13460 -- ./nothing" "stress" "gen 99999"; do
        read -ra arguments <<<"$words"
        expect 2 "${arguments[@]}"
        TILTLAB_LANG=ko expect 2 "${arguments[@]}"
        # shellcheck disable=SC2154 # expect sets it.
        LC_ALL=C.UTF-8 grep -qP '[가-힣]' <<<"$stderr"
        run -1 grep -E ' (the|is|of|and|no|needs) ' <<<"$stderr"
    done
}

# width_before PATTERN: of each line of standard input that has it, the columns before its first match.
width_before() {
    local line
    grep -oP "^.*?(?=$1)" | while IFS= read -r line; do
        LC_ALL=C.UTF-8 wc --max-line-length <<<"$line"
    done
}

@test "tables line up beside double-width characters" {
    TILTLAB_LANG=ko expect 0 list
    width_before '솔버$|reference' <<<"$output" >widths
    [[ $(wc -l <widths) == 9 && $(sort -u widths | wc -l) == 1 ]]

    sum_problem
    cp right.py 김민준.py
    cp wrong.py "$(printf '\u1112\u1161\u11ab').py" # One syllable, decomposed as macOS saves it.
    TILTLAB_LANG=ko expect 1 judge ./sum ./*.py --seed 1
    width_before '판정|맞았습니다|틀렸습니다' <<<"$output" >widths
    [[ $(wc -l <widths) == 5 && $(sort -u widths | wc -l) == 1 ]]
}

@test "answers, verdicts and keys are the same in either language" {
    mkdir tests
    echo "$ELEVEN" >tests/1.in
    echo -1 >tests/1.ans
    for language in en ko; do
        export TILTLAB_LANG=$language
        for problem in "${PROBLEMS[@]}"; do
            tiltlab gen "$problem" --seed 1 --count 3 --size 7x7 | tee cases >>"$language"
            tiltlab solve "$problem" cases >>"$language"
        done
        tiltlab census 15653 --size 4x5 --json | jq '[paths], .answers' >>"$language"
        tiltlab hardest 15653 --size 4x5 --seed 1 --jobs 1 >>"$language"
        run -1 --separate-stderr tiltlab judge 13460 "$ROOT/docs/examples/my.py" --suite tests --csv
        cut -d, -f1-3 <<<"$output" >>"$language"
    done
    grep -q wrong-answer en
    diff en ko
}

@test "feedback in one language replaces that in the other" {
    sum_problem
    mkdir class
    cp right.py class/kim.py
    expect 0 judge ./sum class --feedback handouts --seed 1
    contains "$(<handouts/kim.txt)" "Feedback from tiltlab for kim"
    TILTLAB_LANG=ko expect 0 judge ./sum class --feedback handouts --seed 1
    contains "$(<handouts/kim.txt)" "tiltlab 피드백: kim"
    expect 0 judge ./sum class --feedback handouts --seed 1
    contains "$(<handouts/kim.txt)" "Feedback from tiltlab for kim"
    [[ $(ls handouts) == kim.txt ]]
}

@test "values are completed after a Korean title" {
    contains "$(tiltlab --complete check 구슬 탈출 3 --inject "")" "$(tiltlab --complete check 15644 --inject "")"
    contains "$(tiltlab --complete gen 불 --family "")" sealed-fire
}

@test "the names of characters, encodings and kinds are in Korean too" {
    echo "$EASY" >easy.in
    sed '1s/ /\xc2\xa0/' easy.in >space.in
    sed '1s/^/\xef\xbb\xbf/' easy.in >mark.in
    TILTLAB_LANG=ko tiltlab validate 13460 --strict space.in mark.in &>told || true
    contains "$(<told)" "줄바꿈 없는 공백"
    contains "$(<told)" "바이트 순서 표시"
    printf 'print(1) # \xb4\xe4\n' >my.py
    TILTLAB_LANG=ko expect 0 stress 13460 my.py --case easy.in --json
    holds '.notes[0] | contains("CP949") and test("[가-힣]")'
    TILTLAB_LANG=ko expect 2 stress 13460 my.py --language pyton
    said "알 수 없는 언어"
}

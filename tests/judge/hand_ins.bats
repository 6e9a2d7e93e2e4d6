#!/usr/bin/env bats
# Zips, links and what cannot be read: every student gets a row, and nobody else's files.
load ../support/support
load ../support/class_support

# pack ZIP NAME FILE...: a name that ends in @ is a link to FILE, and one with a leading ! is in CP949.
pack() {
    python3 -W ignore - "$@" <<'SCRIPT'
import sys, zipfile
class Korean(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        return self.filename.encode("cp949"), self.flag_bits
with zipfile.ZipFile(sys.argv[1], "w") as out:
    for name, source in zip(sys.argv[2::2], sys.argv[3::2]):
        entry = Korean(name[1:]) if name[0] == "!" else zipfile.ZipInfo(name.rstrip("@"))
        entry.external_attr = (0o120777 if name[-1] == "@" else 0o100755) << 16
        out.writestr(entry, source if name[-1] == "@" else open(source, "rb").read())
SCRIPT
}

why() {
    contains "$(jq -r --arg path "$1" '.programs[] | select(.path == $path) | .detail' <<<"$output")" "$2"
}

@test "a class's zip is read as its folder, with the zips in it" {
    doubling
    echo 'import twice' >main.py
    printf '#!/bin/sh\necho 8200\n' >run
    pack lee.zip hw/main.py main.py hw/twice.py right.py hw/venv/lib/main.py wrong.py
    pack inner.zip a.py wrong.py
    pack class.zip '!2024\과제\김철수\답.py' right.py 2024/과제/lee.zip lee.zip 2024/과제/park_file_/hw.ZIP inner.zip \
        2024/과제/choi.py right.py 2024/과제/han/run run 2024/과제/ahn/ /dev/null __MACOSX/2024/._choi.py wrong.py
    expect 1 judge tests class.zip --feedback out --json
    rows_are '{"class.zip/2024/과제/김철수/답.py": "passed", "class.zip/2024/과제/lee.zip/hw/main.py": "passed",
        "class.zip/2024/과제/park_file_/hw.ZIP/a.py": "wrong-answer", "class.zip/2024/과제/choi.py": "passed",
        "class.zip/2024/과제/han/run": "passed", "class.zip/2024/과제/ahn": "compile-error"}'
    [[ $(LC_ALL=C ls out) == $'ahn.txt\nchoi.txt\nhan.txt\nlee.txt\npark_file_.txt\n김철수.txt' ]]
    run -1 grep -r "$TMPDIR" out tiltlab-out
    expect 0 judge tests lee.zip --json
    rows_are '{"lee.zip/hw/main.py": "passed"}'
    pack flat.zip main.py right.py kim.py wrong.py
    expect 1 judge tests flat.zip --json
    rows_are '{"flat.zip/main.py": "passed", "flat.zip/kim.py": "wrong-answer"}'
    nothing_is_left
}

@test "a hand-in that cannot be read gets a row that says why, under bench too" {
    doubling
    cp right.py class/kim.py
    pack whole.zip a.py right.py
    head -c -30 whole.zip >class/cut.zip
    pack class/empty.zip
    pack class/out.zip ../../../escaped.py right.py
    pack class/deep.zip "$(printf 'a/%.0s' {1..40})a.py" right.py
    cp whole.zip class/nest.zip
    for _ in 1 2 3; do
        pack next.zip again.zip class/nest.zip
        mv next.zip class/nest.zip
    done
    python3 - <<'SCRIPT'
whole = open("whole.zip", "rb").read()
directory = whole.index(b"PK\1\2")
locked, bomb = bytearray(whole), bytearray(whole)
locked[6] = locked[directory + 8] = 1
bomb[22:26] = bomb[directory + 24:directory + 28] = (600 << 20).to_bytes(4, "little")
open("class/locked.zip", "wb").write(locked)
open("class/bomb.zip", "wb").write(bomb)
SCRIPT
    mkdir class/{nothing,packed}
    echo x | tee class/{a.7z,b.rar,c.egg,d.hwp,packed/hw.rar,marks.csv,kim.exe} >class/kim.py:Zone.Identifier
    mkfifo class/pipe.py
    ln -s nowhere class/gone.py
    for words in judge "bench --time 0.01"; do
        read -ra words <<<"$words"
        expect 1 "${words[@]}" tests class --json
        holds '[.programs[] | select(.verdict != "compile-error") | .path] == ["class/kim.py"] and (.programs | length) == 16'
        for row in "cut.zip:cut short" "empty.zip:holds no source" "out.zip:leaves its folder" "deep.zip:32 levels" \
            "nest.zip/again.zip/again.zip/again.zip:within 3 other zips" "locked.zip:needs a password" "bomb.zip:more than 512 MB" \
            {a.7z,b.rar,c.egg}":only a zip" "packed:hw.rar: of archives" "d.hwp:neither a source" "nothing:holds no source" \
            "pipe.py:no plain file" "gone.py:a link"; do
            why "class/${row%%:*}" "${row#*:}"
        done
        said "class/marks.csv is not judged"
    done
    expect 1 judge tests class/{cut.zip,kim.py} --json --out other
    rows_are '{"class/cut.zip": "compile-error", "class/kim.py": "passed"}'
    [[ -z $(find "$BATS_TEST_TMPDIR" -name escaped.py) ]]
    nothing_is_left
}

@test "a source that may not be read gets a row" {
    doubling
    cp right.py class/kim.py
    chmod 0 class/kim.py
    local plainly=()
    ((EUID != 0)) || plainly=(setpriv '--bounding-set=-dac_override,-dac_read_search')
    run -1 --separate-stderr "${plainly[@]}" tiltlab judge tests class --json
    why class/kim.py "cannot be read: Permission denied"
}

@test "any valid zip opens, and one that is cut short after a zip within it does not" {
    doubling
    python3 - <<'SCRIPT'
import zipfile
for name, comment in ("long", b"x" * 65535), ("sly", b"PK\5\6" + bytes(18)):
    with zipfile.ZipFile(name + ".zip", "w") as out:
        out.write("right.py")
        out.comment = comment
zipfile.ZIP_FILECOUNT_LIMIT = 0
with zipfile.ZipFile("zip64.zip", "w") as out:
    out.write("right.py")
SCRIPT
    cat wrong.py long.zip >stub.zip
    for name in long sly zip64 stub; do
        expect 0 judge tests $name.zip --json
        rows_are "{\"$name.zip/right.py\": \"passed\"}"
    done
    pack empty.zip
    expect 2 judge tests empty.zip
    said "is a zip that holds no program"
    expect 2 judge tests right.py --suite empty.zip
    said "holds no .in files"
    pack class.zip kim.py wrong.py lee.zip zip64.zip
    head -c -100 class.zip >cut.zip
    expect 2 judge tests cut.zip
    said "cut short"
}

@test "no link leads to the reference, a classmate or a test" {
    needs_landlock
    doubling
    mkdir problem class/{kim,header,module,package,folder,own}
    echo 'int puts(const char *); int main() { puts("8200"); } // SECRET' | tee problem/correct.c >class/kim/all.h
    echo '#include "all.h"' | tee class/kim/main.c class/header/main.c >class/top.c
    cp right.py class/kim/twice.py
    echo 'import twice' >class/module/main.py
    echo 'import theirs.twice' >class/package/main.py
    cp right.py class/own/twice.txt
    ln -s twice.txt class/own/main.py
    ln -s ../problem/correct.c class/reference.c
    ln -s ../problem/correct.c class/all.h
    ln -s ../problem class/problem
    ln -s ../tests/1.out class/answer.c
    ln -s kim class/twin
    ln -s ../kim/all.h class/header/all.h
    ln -s ../kim/twice.py class/module/twice.py
    ln -s ../kim class/package/theirs
    ln -s / class/folder/root
    pack class/packed.zip main.c@ "$PWD/problem/correct.c"
    pack class/through.zip up@ "$PWD" up/escaped.py right.py
    expect 1 judge problem class --suite tests --feedback out --json
    holds '[.programs[] | select(.verdict == "passed") | .path] == ["class/kim/main.c", "class/own/main.py"]'
    holds '.programs | length == 13'
    for name in reference.c problem answer.c twin folder packed.zip; do
        why class/$name "a link"
    done
    run -1 grep -rE 'SECRET|8200' out
    [[ ! -e escaped.py ]]
    expect 1 judge problem class/{kim,twin,reference.c} --suite tests --json --out other
    why class/twin "a link"
    why class/reference.c "a link"
}

@test "a student's several sources are built as one program, also when it is named alone" {
    needs_landlock
    mkdir -p tests class/kim/{src,include}
    echo 2 >tests/1.in
    echo 4 >tests/1.ans
    echo 'int twice(int n);' >class/kim/include/twice.h
    printf '#include "twice.h"\nint twice(int n) { return 2 * n; }\n' >class/kim/src/twice.c
    printf '#include <stdio.h>\n#include "twice.h"\nint main(void) { printf("%%d\\n", twice(2)); }\n' >class/kim/src/hw.c
    for named in class class/kim/src/hw.c; do
        expect 0 judge tests "$named" --jobs 1 --json
        holds '[.programs[] | [.path, .verdict]] == [["class/kim/src/hw.c", "passed"]]'
    done
}

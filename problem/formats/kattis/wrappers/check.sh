#!/bin/sh
# Kattis calls this as `run INPUT ANSWER FEEDBACK/ < OUTPUT`, and wants 42 for right, 43 for wrong.
# The checker is called as `start INPUT OUTPUT ANSWER`, and says 0 for right, 1 or 2 for wrong.
here=$(dirname "$0")
work=$(mktemp -d "$3/check.XXXXXX") || exit 1
trap 'rm -rf "$work"' EXIT
export LC_ALL=C

# Checkers count on there being no trailing blanks, and those with testlib on no last line feed.
tidy() {
    sed 's/[[:space:]]*$//' >"$work/lines"
    last=$(grep -an . "$work/lines" | cut -d: -f1 | tail -n 1)
    head -n "${last:-0}" "$work/lines" >"$work/kept"
    bytes=$(wc -c <"$work/kept")
    ends_line=$(tail -c 1 "$work/kept" | wc -l)
    [ "$bytes" -eq 0 ] || head -c "$((bytes - ends_line))" "$work/kept"
    [ "$bytes" -eq 0 ] || [ -e "$here/testlib.h" ] || echo
}

tidy >"$work/output"
tidy <"$2" >"$work/answer"
"$here/start" "$1" "$work/output" "$work/answer" >"$3/judgemessage.txt" 2>&1 </dev/null
status=$?
# With testlib's _pc(n) the status is n.
if [ "$status" -lt 100 ] && grep -aq '^partially correct (' "$3/judgemessage.txt"; then
    exit 43
fi
[ "$status" -ne 0 ] || exit 42

# An uncaught error looks like "wrong", and a signal like the checker's own failure. Either is the
# output's doing if the checker does accept the answer.
signs='Traceback (most recent call last)\|Exception in thread \|^    at \|^goroutine \|panicked at'
if [ "$status" -gt 128 ] || grep -aq "$signs" "$3/judgemessage.txt"; then
    "$here/start" "$1" "$work/answer" "$work/answer" >/dev/null 2>&1 </dev/null && exit 43
elif [ "$status" -le 2 ]; then
    exit 43
fi
exit 1

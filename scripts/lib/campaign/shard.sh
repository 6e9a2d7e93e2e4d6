#!/usr/bin/env bash
# Runs one shard, on any host: shard.sh TILTLAB GIVEN NUMBER SHARDS SEED
#
# GIVEN is the folder that pack_given of files.sh has filled. The result goes to standard output as one
# gzipped tar. It has the file `result` only if tiltlab gave a verdict, and `refused` after status 2.
set -euo pipefail
tiltlab=$1 given=$2 number=$3 shards=$4 seed=$5

# The user's files lie under $root as they do under / at home, so every relative path still holds.
unpack_given() {
    local link target count=0
    mkdir "$root"
    tar -x --no-same-owner -C "$root" <"$given/files.tar"
    while IFS= read -rd '' link && IFS= read -rd '' target; do
        mkdir -p "$root${link%/*}"
        ln -s "$root$target" "$root$link"
    done <"$given/links"
    # The copy of a collection is a collection, or its programs would not be confined.
    unset TILTLAB_PROBLEMS
    export XDG_DATA_HOME=$work/data
    mkdir -p "$XDG_DATA_HOME/tiltlab/collections"
    while IFS= read -rd '' target; do
        ln -s "$root$target" "$XDG_DATA_HOME/tiltlab/collections/$((++count))"
    done <"$given/collections"
    IFS= read -rd '' target <"$given/current-folder"
    mkdir -p "$root$target"
    cd "$root$target"
}

# With a trap, a signal takes effect only once tiltlab has ended and can write no more.
trap 'exit 3' HUP INT PIPE TERM
trap 'trap "" HUP INT PIPE TERM; rm -rf "${work:-}"' EXIT
work=$(mktemp -d)
work=$(realpath "$work")
root=$work/files out=$work/out
mkdir "$out" "$work/scratch"
export TMPDIR=$work/scratch
unpack_given

mapfile -td '' words <"$given/words"
words=("${words[@]//$'\1'/"$root"}")
case ${words[0]} in
census) words+=(--shard "$number/$shards" --force) ;;
fuzz) words+=(--seed "$((seed + number))" --corpus "$out/corpus") ;;
*)
    words+=(--seed "$((seed + number))")
    ((number == 1)) || words+=(--no-fixed)
    ;;
esac
status=0
"$tiltlab" "${words[@]}" --jobs 1 --json --out "$out" >"$out/result" 2>"$work/messages" || status=$?

cd "$out"
messages=$(<"$work/messages")
messages=${messages//"$root"/}
[[ -z $messages ]] || printf '%s\n' "${messages//"$out"/$'\1'}" >messages
((status <= 2)) || { cat "$work/messages" >&2 && exit "$status"; }
((status <= 1)) || mv result refused
rm -f ./*.json
echo "$number" >number
printf '%s\n' "$root" "$(realpath "${tiltlab%/*}/..")" >places
tar -czf - . || exit 3
((status <= 1)) || exit 2

# shellcheck shell=bash
# Takes in the shards' results, and says what they come to.
# shellcheck disable=SC2154 # The campaign's settings are set in scripts/campaign.

# results_jq FILTER ARGUMENT...: jq with the functions of results.jq.
results_jq() {
    jq -L "$parts" "include \"results\"; $1" "${@:2}"
}

# is_whole ARCHIVE NUMBER
is_whole() {
    [[ -s $1 ]] && gzip --test <"$1" 2>/dev/null && [[ $(tar -xzO ./number <"$1" 2>/dev/null) == "$2" ]] &&
        tar -xzO ./result <"$1" 2>/dev/null | jq -se --arg mode "$mode" --argjson by_symmetry "$by_symmetry" --arg file "$file" \
            'length == 1 and (.[0] | .command == $mode and (.by_symmetry // false) == $by_symmetry
                                     and (if $file == "" then .disagreements else .verdict end) != null)' >/dev/null 2>&1
}

# Takes in what has arrived, also from runs that were killed, and lists the shards still to do.
collect() {
    local number arrival
    pending=()
    for ((number = 1; number <= shards; number++)); do
        is_whole "$out/shards/$number.tgz" "$number" && continue
        [[ ! -e $out/shards/$number.tgz ]] || echo "campaign: the result of shard $number is damaged, or not from this campaign" >&2
        for arrival in "$out"/.arrivals-*/"$number.tgz"; do
            is_whole "$arrival" "$number" && mv "$arrival" "$out/shards/" && continue 2
        done
        pending+=("$number")
    done
}

# show_messages FOLDER: what tiltlab said in that shard.
show_messages() {
    local messages
    [[ -s $1/messages ]] || return 0
    messages=$(<"$1/messages")
    echo "${messages//"$COPY"/"$out"}" >&2
}

# bring_home FOLDER: adds an unpacked result to $unpacked/all, and its saved cases to the campaign's.
# Their folder is named anew, since each shard has named it after the place of its own copy.
bring_home() {
    local saved kind places=''
    [[ ! -e $1/places ]] || places=$(<"$1/places")
    # shellcheck disable=SC2016 # These are jq's.
    results_jq 'brought_home($places; $tiltlab; $out)' --arg places "$places" --arg tiltlab "$tiltlab" --arg out "$out" \
        "$1/result" >"$1/here"
    cat "$1/here" >>"$unpacked/all"
    for kind in findings problem-faults; do
        [[ -d $1/$kind ]] || continue
        saved=$(jq -r .saved "$1/here")
        [[ $(realpath -ms -- "$saved") == "$out/$kind"/*/*.in ]] || continue
        mkdir -p "${saved%/*}"
        rm -f "$1/$kind"/*/*.log # Its paths and commands are the shard's.
        # shellcheck disable=SC2016 # This is perl's.
        [[ -z $places ]] || COPIES=${places%%$'\n'*} find "$1/$kind" -name '*.err' -exec perl -pi -e 's/\Q$ENV{COPIES}//g' {} +
        cp "$1/$kind"/*/* "${saved%/*}/"
        [[ ! -e ${saved%.in}.cmd ]] || jq -r .repeat "$1/here" >"${saved%.in}.cmd"
    done
}

# Sets $unpacked and $corpora.
unpack_whole_shards() {
    local number
    local -A is_pending=()
    for number in "${pending[@]}"; do is_pending[$number]=yes; done
    unpacked=$(mktemp -d "$out/.arrivals-XXXXXX") corpora=()
    touch "$unpacked/all"
    for ((number = 1; number <= shards; number++)); do
        [[ -z ${is_pending[$number]:-} ]] || continue
        mkdir "$unpacked/$number"
        tar -xz -C "$unpacked/$number" <"$out/shards/$number.tgz"
        [[ ! -d $unpacked/$number/corpus ]] || corpora+=(--merge "$unpacked/$number/corpus")
        bring_home "$unpacked/$number"
    done
}

# end_without_result STATUS MESSAGE: what the whole shards have found is not lost with the others.
end_without_result() {
    # A wrong program that one shard lets pass is no finding while others are missing.
    results_jq 'map(select(.repeat)) | smallest_finding_first[0] | values
                | "campaign: the shards that ended have a finding: \(.reason // .detail)\nRepeat: \(.repeat)"' -sr "$unpacked/all" >&2
    rm -rf "$out"/.arrivals-* "$out/$name.json"
    fail "$1" "$2"
}

report_missing() {
    local number refused=() which
    for number in "${pending[@]}"; do
        ! tar -tz ./refused 2>/dev/null <"$arrivals/$number.tgz" >/dev/null || refused+=("$number")
    done
    unpack_whole_shards
    if ((${#refused[@]} == 0)); then
        cat "$arrivals/${pending[0]}.tgz.err" >&2 2>/dev/null || echo "campaign: no host could be reached" >&2
        # That host may have been unable to build an added solver.
        tar -xzO ./result 2>/dev/null <"$arrivals/${pending[0]}.tgz" | jq -r '.detail // empty' >&2 2>/dev/null || true
        which="${#pending[@]} of $shards shards died or gave no whole result (${pending[*]:0:10})"
        end_without_result 3 "$which; run again to retry them"
    fi
    mkdir "$unpacked/refused"
    tar -xz -C "$unpacked/refused" <"$arrivals/${refused[0]}.tgz"
    [[ ! -d $unpacked/refused/problem-faults ]] || cp -r "$unpacked/refused/problem-faults" "$out/"
    show_messages "$unpacked/refused"
    # Options or files that tiltlab refuses should not tie the folder to them.
    ((${#pending[@]} < shards)) || [[ -z $is_new ]] || rm -f "$out/campaign.state"
    end_without_result 2 "there is no verdict, since tiltlab refused ${#refused[@]} of $shards shards (${refused[*]:0:10})"
}

# try_here OPTION...: the verdict of stress on the user's own files; empty if it gives none.
try_here() {
    "$tiltlab" stress "${subject[@]//$COPY/}" "${judging[@]//$COPY/}" "$@" --json --out "$unpacked/here" 2>/dev/null |
        jq -r .verdict || true
}

# Another host may have an older compiler, or lack a header. That is no verdict on the program.
drop_foreign_compile_errors() {
    local result failed=() detail
    for result in "$unpacked"/[1-9]*/here; do
        ! grep -q '"verdict": "compile-error"' "$result" || failed+=("${result%/*}")
    done
    ((${#failed[@]})) || return 0
    [[ $(try_here --count 1) != compile-error ]] || return 0
    detail=$(jq -r .detail "${failed[0]}/here")
    for result in "${failed[@]}"; do rm "$out/shards/${result##*/}.tgz"; done
    echo "$detail" >&2
    end_without_result 3 "${#failed[@]} of $shards shards could not compile the program, though here it has no such error; run again to retry them"
}

# A finding on the way counts like a shard's.
merge_corpora() {
    local status=0
    mkdir "$unpacked/merge"
    "$tiltlab" fuzz "${subject[@]//$COPY/}" "${options[@]//$COPY/}" --corpus "$out/corpus" "${corpora[@]}" \
        --out "$unpacked/merge" --json >"$unpacked/merge/result" || status=$?
    ((status <= 1)) || end_without_result "$((status == 2 ? 2 : 3))" "could not merge the corpora"
    ((status == 0)) || bring_home "$unpacked/merge"
}

# A time-out on a slow host is true only of that host, and the reader should know.
note_unless_it_repeats() {
    local saved seed_of_run
    saved=$(jq -r '.saved // empty' "$unpacked/merged")
    seed_of_run=$(jq -r '.repeat // "" | scan(" --seed=([0-9]+) --case ")[0]' "$unpacked/merged")
    [[ -n $saved ]] || return 0
    case $(try_here --case "$saved" --seed "${seed_of_run:-0}") in
    passed | unchecked) echo "The program passed this case when it was tried again here, so the finding depends on the host or on chance." ;;
    '' | compile-error) echo "The finding could not be tried again here." ;;
    esac
}

merge_results() {
    local note=''
    unpack_whole_shards
    [[ -z $file ]] || drop_foreign_compile_errors
    show_messages "$unpacked/1"
    ((${#corpora[@]} == 0)) || merge_corpora
    results_jq merged -s "$unpacked/all" >"$unpacked/merged"
    [[ -z $file ]] || note=$(note_unless_it_repeats)
    jq --argjson seed "$seed" --argjson shards "$shards" --arg file "$file" --arg note "$note" \
        '. + {shards: $shards, seed: $seed} | if $file == "" then . else .program = $file | .notes += [$note] - [""] end' \
        "$unpacked/merged" >"$unpacked/whole"
    write_whole "$out/$name.json" <"$unpacked/whole"
    rm -rf "$out"/.arrivals-*
}

summarise() {
    local result=$out/$name.json
    results_jq summary -r "$result"
    echo "Results: $result"
    [[ $(results_jq is_finding "$result") == true ]] || return 0
    [[ $(jq -r .verdict "$result") != compile-error ]] || fail 1 "the program does not compile"
    [[ ! -d $out/findings ]] || fail 1 "the findings are in $out/findings"
    exit 1
}

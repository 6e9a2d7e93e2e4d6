# shellcheck shell=bash
# Finds the user's files that a campaign needs, and packs them for shard.sh.
#
# A file keeps its whole path and a link stays a link. So a shard finds the headers that tiltlab would
# find here, and a confined program can read no more than here.

COPY=$'\1' # Stands before a path in a shard's words, for the folder that holds the copies.
declare -A carried=() links=() scanned=()
collections=()    # Their top folders, without links.
foreign=()        # Those, and what a link in one of them leads to.
search_folders=() # Where headers and modules are looked for.
libraries=()      # Folders of classes or libraries that flags name.
programs=() program_languages=()

# absolute PATH: its links are kept, since a path through a collection is what confines a program.
absolute() {
    local path=$1
    [[ $path == /* ]] || path=$(pwd -P)/$path
    [[ $path != */.. ]] || path+=/
    [[ $path != */../* ]] || path=$(realpath -m -- "${path%/../*}/..")/${path##*/../}
    realpath -ms -- "$path"
}

# lies_within PATH FOLDER...
lies_within() {
    local folder
    for folder in "${@:2}"; do
        [[ $1/ != "${folder%/}"/* ]] || return 0
    done
    return 1
}

# Every host has its own.
is_of_the_system() {
    lies_within "$1" /usr/include /usr/lib /usr/lib64 /usr/share/java /usr/local/include /usr/local/lib /lib /lib64
}

# add_program PATH [LANGUAGE]
add_program() {
    programs+=("$1") program_languages+=("${2:-}")
}

# note_flags FLAGS: notes the paths in them, and sets $marked_flags to what a shard is told.
note_flags() {
    local rest=$1 piece option path before=''
    marked_flags=''
    while [[ -n $rest ]]; do
        piece=${rest%%[[:space:]=:,]*} option=''
        [[ ! $piece =~ ^(-[ILTr]|@|-include|-imacros|-iquote|-isystem|-idirafter) ]] || option=${BASH_REMATCH[0]}
        path=${piece#"$option"} rest=${rest#"$piece"}
        marked_flags+=$option
        if [[ $path != -* && $rest != =* && -e $path ]] && ! is_of_the_system "$path"; then
            [[ $path != /* ]] || marked_flags+=$COPY
            if [[ -f $path ]]; then
                add_program "$path"
            elif [[ ${option:-$before} == -[Ii]* ]]; then
                search_folders+=("$path")
            else
                libraries+=("$path")
            fi
        fi
        marked_flags+=$path${rest:0:1} rest=${rest:1} before=${piece:-$before}
    done
}

# carry PATH: a file, or a folder without its contents, and every link on the way. Sets $real.
carry() {
    local rest=$1/ step is_foreign=''
    [[ $rest == /* ]] || rest=$(pwd -P)/$rest
    real=''
    while [[ -n $rest ]]; do
        step=${rest%%/*} rest=${rest#*/}
        case $step in
        '' | .) continue ;;
        ..) real=${real%/*} ;;
        *) real+=/$step ;;
        esac
        if [[ -L $real ]]; then
            links[$real]=$(realpath -- "$real")
            real=${links[$real]%/}
        fi
        [[ -z $real ]] || carried[$real]=1
        ! lies_within "$real" "${foreign[@]}" || is_foreign=yes
    done
    [[ -z $is_foreign ]] || lies_within "$real" "${foreign[@]}" || foreign+=("$real")
}

# may_follow FROM TO: somebody else's file must not send whatever it names to other hosts.
may_follow() {
    ! lies_within "$1" "${foreign[@]}" || lies_within "$(realpath -- "$2")" "${foreign[@]}" "${real_search_folders[@]}"
}

# carry_folder PATH [TEST...]: with the files that pass these tests of find, but no results of tiltlab's.
carry_folder() {
    local folder entry
    carry "$1"
    folder=$real
    [[ -z ${scanned[$folder/ ${*:2}]:-} ]] || return 0
    scanned[$folder/ ${*:2}]=1
    while IFS= read -rd '' entry; do
        if [[ ! -L $entry ]]; then
            carried[$entry]=1
        elif ! may_follow "$folder" "$entry"; then
            fail 2 "$entry leads out of its collection, and so is sent to no shard; put a copy in its place"
        elif [[ -d $entry ]]; then
            carry_folder "$entry" "${@:2}"
        else
            carry "$entry"
        fi
    done < <(find "$folder/" -mindepth 1 \( -name '.*' -o -name __pycache__ -o -name tiltlab-out -o \
        -type d -exec test -e '{}/.lock' -a -d '{}/shards' \; \) -prune -o \( -xtype f "${@:2}" -o -type l -xtype d \) -readable -print0)
}

# names_in FILE LANGUAGE: the files that it may mean, from its own folder; most will not exist.
# A name that ends in a slash is a Python package.
names_in() {
    local -x LC_ALL=C
    tr -d '\0' <"$1" | case $2 in # Without the zeros UTF-16 reads as ASCII.
    c) grep -aoP '#\s*(include|include_next|import|embed)\s*["<]\K[^">]+|["<]\K[^"<>]+\.(h|hh|hpp|hxx|inl|ipp|tcc)(?=[">])' ;;
    python) sed -e :more -e '/\\\r\?$/ { N; s/\\\r\?\n/ /; b more }' | grep -aw import | grep -aoP '[\w\x80-\xff]+' | sed 's|.*|&.py\n&/|' ;;
    java) grep -aoP '[\w$\x80-\xff]+' | sed 's/$/.java/' ;;
    javascript | typescript)
        grep -aoP '["\x27\x60]\K\.\.?/[^"\x27\x60]+' | sed -E 's#.*#&.js\n&.ts\n&.mjs\n&.cjs\n&/index.js\n&/index.ts\n&#' |
            grep -aE '(js|json|ts)$'
        ;;
    ruby) grep -a -A 1 require_relative | grep -aoP '["\x27]\K[^"\x27]+' | sed -E 's/(\.rb)?$/.rb/' ;;
    esac | sort -u
}

language_of() {
    case ${1,,} in
    *.c | *.cc | *.cpp | *.cxx | *.h | *.hh | *.hpp | *.hxx | c | c++) echo c ;;
    *.py | python | pypy) echo python ;;
    *.java | java) echo java ;;
    *.js | *.mjs | *.cjs | *.ts | javascript | typescript) echo javascript ;;
    *.rb | ruby) echo ruby ;;
    esac
}

# carry_source PATH LANGUAGE [FOLDER]: with all that it uses. FOLDER is that of the main program.
carry_source() {
    local source name folder used own=${1%/*}
    [[ $1 == */* ]] || own=.
    carry "$own"
    own=${real:-/}
    carry "$1"
    source=$real
    [[ -n $2 && -z ${scanned[$source $own ${3:-$own}]:-} ]] || return 0
    scanned[$source $own ${3:-$own}]=1
    while IFS= read -r name; do
        for folder in "$own" "${3:-$own}" "${search_folders[@]}"; do
            [[ -e $folder/$name && -r $folder/$name ]] || continue
            may_follow "$source" "$folder/$name" || continue
            if [[ -f $folder/$name ]]; then
                carry_source "$folder/$name" "$2" "${3:-$own}"
            elif [[ $2 == python ]]; then
                while IFS= read -rd '' used; do
                    ! may_follow "$source" "$used" || carry_source "$used" python "${3:-$own}"
                done < <(find -H "$folder/$name" -name '.*' -prune -o -name '*.py' -xtype f -readable -print0)
            fi
        done
    done < <(names_in "$1" "$2" || true)
}

# add_testlib_folders PATH...: where tiltlab looks for the testlib.h of a problem that lies there.
add_testlib_folders() {
    local path candidates=()
    for path; do
        path=$(realpath -- "$path")
        while [[ $path == */* ]]; do
            path=${path%/*}
            candidates+=("$path/third_party/testlib")
        done
    done
    for path in "${collections[@]}"; do
        candidates+=("$path/third_party/testlib" "$path")
    done
    for path in "${candidates[@]}"; do
        [[ -f $path/testlib.h && ${search_folders[*]@Q} != *"${path@Q}"* ]] || continue
        search_folders+=("$path") real_search_folders+=("$(realpath -- "$path")")
    done
}

# carry_everything [PROBLEM-FOLDER [SAMPLES]]: those, and all that has been noted.
carry_everything() {
    local path i real_search_folders=()
    foreign=("${collections[@]}")
    for path in "${search_folders[@]}"; do
        carry "$path"
        real_search_folders+=("$real")
    done
    for path in "${libraries[@]}"; do
        carry_folder "$path" -regex '.*\.\(a\|so[.0-9]*\|class\|jar\|java\|dll\|rlib\)'
    done
    if [[ -d ${2:-} ]]; then
        carry_folder "$2"
    elif [[ -n ${2:-} ]]; then
        carry "$2"
    fi
    if [[ -n ${1:-} ]]; then
        add_testlib_folders "$1"
        carry_folder "$1"
        for path in "$1"/*; do
            [[ ! -f $path || ! -r $path || ${path,,} =~ \.(in|out|ans|txt)$ ]] || add_program "$path"
        done
    fi
    add_testlib_folders "${programs[@]}"
    for i in "${!programs[@]}"; do
        carry_source "${programs[i]}" "$(language_of "${program_languages[i]:-${programs[i]}}")"
    done
}

# each WORD...: with a zero byte after each.
each() {
    (($# == 0)) || printf '%s\0' "$@"
}

each_link() {
    local link
    each "${!links[@]}" | LC_ALL=C sort -z | while IFS= read -rd '' link; do
        each "$link" "${links[$link]}"
    done
}

checksum_of_carried() {
    local path
    {
        for path in "${!carried[@]}"; do
            [[ -d $path ]] || each "$path"
        done | LC_ALL=C sort -z | xargs -0r sha256sum --
        each_link
    } | sha256sum | cut -c 1-16
}

# pack_given FOLDER WORD...: the files, and the arguments for tiltlab.
pack_given() {
    mkdir -p "$1"
    each "${@:2}" >"$1/words"
    each "$(pwd -P)" >"$1/current-folder"
    each "${collections[@]}" >"$1/collections"
    each_link >"$1/links"
    each "${!carried[@]}" | LC_ALL=C sort -z | sed -z 's|^/|./|' |
        tar -cf "$1/files.tar" -C / --mode=u+rwX --no-recursion --null --files-from -
}

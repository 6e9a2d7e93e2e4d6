#!/usr/bin/env bats
# The installed tree, the Debian package, and outside projects.
load ../support/support

# works_from PREFIX
works_from() {
    local before
    before=$(find "$1" -printf '%p %T@\n' | sort)
    cp "$PROGRAMS/marble.py" .
    "$1/bin/tiltlab" check 13460 --count 500
    "$1/bin/tiltlab" fuzz 13460 --count 1000
    "$1/bin/tiltlab" bench 13460 --filter bitset/small --repetitions 1
    output=$("$1/bin/tiltlab" stress 13460 marble.py --count 120 --json)
    holds '.verdict == "passed" and .known_cases > 50 and .quick_cases > 60'
    "$1/bin/tiltlab" suite 6118 --format kattis --out package
    "$1/bin/tiltlab" report tiltlab-out
    grep -ohP '\]\(\K(?!https://)[^)#]+' "$1"/share/doc/tiltlab/docs/*.md | (cd "$1/share/doc/tiltlab/docs" && xargs ls -d)
    cp -r "$1/share/doc/tiltlab/docs/examples" .
    TILTLAB_LANG=ko run -1 "$1/bin/tiltlab" stress examples/knapsack examples/greedy.py --seed 1 --time 2
    printed "정답"
    env -u TILTLAB "$1/bin/tiltlab-campaign" check 13460 --count 100 --shards 2
    [[ $(find "$1" -printf '%p %T@\n' | sort) == "$before" ]]
}

# build_outside OPTION...
build_outside() {
    cp -r "$ROOT/tests/outside" .
    cmake -S outside -B built -G Ninja "$@"
    cmake --build built
    [[ $(built/answer) == 1 ]]
    output=$(built/mylab check 13460 --count 2000 --json)
    holds '.solvers[-2:] == ["depth-first", "levels"] and .disagreements == 0'
    run -0 built/mylab bench 13460 --filter '(levels|bfs4d)/small' --repetitions 1
    printed levels
    [[ $output != *optimisation* ]]
    # The project's other targets are left alone.
    output=$(ninja -C built -t commands answer | grep -F answer.dir/)
    [[ $output != *' -O'* ]]
}

@test "the installed tree can be moved, and does not refer to the checkout" {
    cmake --install "$BUILD" --prefix "$PWD/../first place"
    mv "../first place" "../second place"
    prefix=$(realpath "../second place")
    works_from "$prefix"
    run -1 grep -rlF -e "$ROOT/" -e "first place" "$prefix"
    [[ -z $(find "$prefix" -type l) ]]

    MANWIDTH=80 man --warnings -l "$prefix/share/man/man1/tiltlab.1" 2>warnings | grep -q -- --inject
    [[ ! -s warnings ]]
    [[ $(bash -c 'source "$1"; COMP_WORDS=(tiltlab check 13460 --inject ele) COMP_CWORD=4; _tiltlab; echo "${COMPREPLY[@]}"' \
        - "$prefix/share/bash-completion/completions/tiltlab") == eleventh-tilt ]]
    zsh -c 'compadd() { print -l -- ${(P)2} }; words=(tiltlab gen --) CURRENT=3; source "$1"' \
        - "$prefix/share/zsh/vendor-completions/_tiltlab" | grep -qx -- --family
    PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkgconf --cflags --libs tiltlab | xargs gcc "$ROOT/tests/outside/answer.c" -o answer
    [[ $(./answer) == 1 ]]
}

@test "the Debian package names its dependencies, and works unpacked" {
    cpack --config "$BUILD/CPackConfig.cmake" -B ../packed
    output=$(dpkg-deb --field ../packed/*.deb Depends)
    for package in libc6 libjson-c libbenchmark libmd0 libstdc++6 gnuplot parallel jq; do
        printed "$package"
    done
    dpkg-deb --extract ../packed/*.deb ../unpacked
    works_from "$(realpath ../unpacked/usr)"
}

@test "an outside solver, by FetchContent, is checked, fuzzed and benchmarked" {
    mkdir upstream
    tar -C "$ROOT" --exclude=./build --exclude=./.git --exclude=./tiltlab-out -c . | tar -x -C upstream
    git -C upstream init --quiet --initial-branch=main
    git -C upstream add .
    git -C upstream -c user.name=test -c user.email=test@localhost commit --quiet --message=Snapshot
    build_outside "-DTILTLAB_GIT_URL=file://$PWD/upstream"
    built/mylab fuzz 13460 --count 2000

    sed -i 's/LIMIT = 10/LIMIT = 11/' outside/levels.c
    cmake --build built
    for command in check fuzz; do
        run -1 built/mylab "$command" 13460
        printed "levels disagrees"
    done
}

@test "by find_package too; and a solver's memory error is a finding" {
    cmake --install "$BUILD" --prefix "$PWD/a prefix"
    build_outside "-DCMAKE_PREFIX_PATH=$PWD/a prefix"
    diff <(cd "a prefix/libexec/tiltlab" && printf '%s\n' * | grep -v ^tiltlab-) \
        <(cd built/tiltlab-tree/libexec/tiltlab && printf '%s\n' * | grep -v ^mylab-)
    sed -i 's/positions\[TL_MARBLE_STATES\]/positions[4]/' outside/levels.c
    cmake --build built
    run -1 built/mylab fuzz 13460 --seed 1
    printed "levels.c"
    printed "stack-buffer-overflow"
    [[ $output != *0x* && $output != *Base64* ]]

    # This mistake is there only with every one of the harness's settings. clang lacks -fconserve-stack.
    cp "$ROOT/tests/outside/levels.c" outside/
    echo 'int one(void) { return 1; }' >outside/one.c
    sed -i 's/tilts <= LIMIT/tilts <= LIMIT + one() * OWN * INHERITED * GLOBAL * ((char)-1 > 0)/; 1a int one(void);' outside/levels.c
    cat >>outside/CMakeLists.txt <<'END'
add_library(one STATIC one.c)
target_compile_definitions(one PUBLIC INHERITED=1)
target_link_libraries(mylab PRIVATE one)
target_compile_definitions(mylab PRIVATE OWN=1)
target_compile_options(mylab PRIVATE -funsigned-char $<$<C_COMPILER_ID:GNU>:-fconserve-stack>)
string(APPEND CMAKE_C_FLAGS " -DGLOBAL=1")
END
    cmake --build built
    run -1 built/mylab fuzz 13460 --seed 1
    printed "levels disagrees"

    # A build type is the user's choice. This time the mistake is in C++.
    cp "$ROOT/tests/outside/levels.c" outside/
    sed -i 's/allowed = TL_MARBLE_CAP/& + 1/' outside/solvers.cpp
    cmake built -DCMAKE_BUILD_TYPE=Debug
    cmake --build built
    run -1 built/mylab fuzz 13460 --seed 1
    printed "depth-first disagrees"
    run built/mylab bench 13460 --filter bitset/small --repetitions 1
    printed "built without optimisation"
}

@test "without clang and Google Benchmark the rest builds, and they are named" {
    cmake -S "$ROOT" -B bare -G Ninja -DCMAKE_BUILD_TYPE=None -DTILTLAB_CLANG=/bin/false -DCMAKE_DISABLE_FIND_PACKAGE_benchmark=ON
    cmake --build bare
    bare/bin/tiltlab check 13460 --count 100
    run -3 bare/bin/tiltlab fuzz 13460
    printed libclang-rt-dev
    run -3 bare/bin/tiltlab bench 13460 --filter small
    printed libbenchmark-dev
    printed "built without optimisation"
}

@test "the set-up names and installs only what is missing" {
    mkdir fake
    printf '#!/bin/sh\necho "apt-get $*"\n' >fake/apt-get
    printf '#!/bin/sh\nexec "$@"\n' >fake/sudo
    chmod +x fake/*
    source "$ROOT/scripts/lib/packages.sh"
    PATH=$PWD/fake:$PATH run -0 install_packages bash no-such-package
    printed "Installing the missing packages: no-such-package"
    printed "--no-install-recommends no-such-package"
    # shellcheck disable=SC2016 # For the stand-ins to expand.
    {
        printf '#!/bin/sh\n[ "$2" = older ] && echo "  Candidate: 1"\n' >fake/apt-cache
        printf '#!/bin/sh\ncase "$*" in *absent*) exit 100 ;; esac\necho "$*" >>installed\n' >fake/apt-get
    }
    chmod +x fake/*
    PATH=$PWD/fake:$PATH run -0 install_optional_packages absent 'newer|older'
    printed "Going on without absent"
    grep -q 'recommends older$' installed
    PATH=/nowhere run -0 install_packages cmake
    printed "install what your system has for: cmake"
}

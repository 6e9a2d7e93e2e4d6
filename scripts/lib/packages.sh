# shellcheck shell=bash
# The Debian packages that tiltlab needs, and installing those that are missing. Of names
# between bars, the first that the system offers is taken: Ubuntu has other names for some.

# shellcheck disable=SC2034 # The lists are for the scripts that source this file.
{
    BUILD_PACKAGES=(gcc g++ libc6-dev binutils cmake ninja-build pkgconf libglib2.0-dev libjson-c-dev libmd-dev
        libyaml-dev libseccomp-dev libarchive-dev libexpat1-dev libtomlplusplus-dev libmicrohttpd-dev gettext)
    # Without these, some commands say what they lack.
    OPTIONAL_PACKAGES=(clang 'libclang-rt-dev|libclang-common-14-dev' libbenchmark-dev gnuplot-nox
        parallel jq git)
    TEST_PACKAGES=(bats libcmocka-dev clang-format clang-tidy shellcheck flake8 mypy python3 make
        dpkg-dev file man-db zsh procps rsync openssh-client time curl)
    # Without these their tests are skipped.
    HEAVY_PACKAGES=(default-jdk-headless nodejs 'chromium|chromium-browser' openssh-server pypy3
        golang-go rustc kotlin esbuild mono-mcs ruby fonts-noto-cjk)
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

is_offered() {
    LC_ALL=C apt-cache policy "$1" 2>/dev/null | grep -q 'Candidate: [^(]'
}

# find_missing PACKAGE...: into $missing.
find_missing() {
    local choices names name installed
    missing=()
    installed=$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n' "${@%%|*}" 2>/dev/null || true)
    for choices in "$@"; do
        [[ $'\n'$installed != *$'\n'"${choices%%|*} installed"* ]] || continue
        IFS='|' read -ra names <<<"$choices"
        for name in "${names[@]}" "${names[0]}"; do
            ! is_offered "$name" || break
        done
        is_installed "$name" || missing+=("$name")
    done
}

install_packages() {
    local missing as_root=()
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. If the build fails, install what your system has for: $*" >&2
        return 0
    fi
    find_missing "$@"
    ((${#missing[@]})) || return 0

    echo "Installing the missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 3
        fi
        as_root=(sudo)
    fi
    # What is offered may be known only once the lists have been fetched.
    if ! { "${as_root[@]}" apt-get update -qq && find_missing "$@" &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}"; } </dev/null >&2; then
        echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
        return 3
    fi
}

# Never fails. One that cannot be had does not keep the others out.
install_optional_packages() {
    local package
    install_packages "$@" && return
    for package in "$@"; do
        install_packages "$package" 2>/dev/null || echo "Going on without ${package%%|*}." >&2
    done
}

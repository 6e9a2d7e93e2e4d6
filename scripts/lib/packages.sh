# shellcheck shell=bash
# The Debian packages that tiltlab needs, and installing those that are missing.

# shellcheck disable=SC2034 # The lists are for the scripts that source this file.
{
    BUILD_PACKAGES=(gcc g++ libc6-dev binutils cmake ninja-build clang libclang-rt-dev
        libbenchmark-dev libjson-c-dev libmd-dev libyaml-dev libseccomp-dev libarchive-dev
        gnuplot-nox parallel jq git)
    TEST_PACKAGES=(bats libcmocka-dev clang-format clang-tidy shellcheck flake8 mypy python3 make
        pkgconf dpkg-dev file man-db zsh procps rsync openssh-client time)
    # Without these their tests are skipped.
    HEAVY_PACKAGES=(default-jdk-headless nodejs chromium openssh-server pypy3 golang-go rustc kotlin)
}

install_packages() {
    local package missing=() as_root=()
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. If the build fails, install what your system has for: $*" >&2
        return 0
    fi
    local installed
    installed=$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $'\n'$installed == *$'\n'"$package installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing the missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 3
        fi
        as_root=(sudo)
    fi
    if ! { "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}"; } </dev/null >&2; then
        echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
        return 3
    fi
}

#!/bin/sh
# with-libfuzzer.sh CLANG gcc|g++ COMPILER ARGUMENT...
#
# A launcher for CMake: runs clang in the compiler's place, with libFuzzer and the sanitizers.
clang=$1 mode=--driver-mode=$2
shift 3

# Before version 16 clang takes an older C++ than g++ does. A later -std overrides this one.
[ "$mode" != --driver-mode=g++ ] || set -- -std=gnu++17 "$@"

refused=$("$clang" "$mode" '-###' "$@" 2>&1 | grep -E 'error: (unknown argument|unsupported option)' |
    sed 's/; did you mean.*//')
for argument; do
    shift
    case $refused in
    *"'$argument'"*) echo "tiltlab: clang does not know $argument, so fuzz does without it" >&2 ;;
    *) set -- "$@" "$argument" ;;
    esac
done

# The harness's own options override the first three. Its warnings come from its own build.
exec "$clang" "$mode" -O2 -gline-tables-only -fno-sanitize-recover=all "$@" \
    -fsanitize=fuzzer,address,undefined -fno-lto -w -Qunused-arguments

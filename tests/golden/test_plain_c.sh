#!/usr/bin/env bash
# A compiler that is neither gcc nor clang meets no extension of theirs, and gives the golden bits.
source "$(dirname "$0")/common.sh"

# extensions_seen FLAG... lists the reserved words in the library's own code, as it is compiled.
extensions_seen() {
    cat shove/shove.h shove/shove.c | grep -v '^#include' |
        clang -xc -std=c11 -undef "$@" -E -P - | { grep -oE '\b(__|_mm)\w+' || true; } | sort -u
}

amalgamate shove
[[ $(extensions_seen -D__GNUC__) == *__attribute__* ]] || fail "the check sees no extension at all"
expect_same "extensions with no guard" "" "$(extensions_seen)"
expect_same "extensions that MSVC would meet" "" "$(extensions_seen -D_MSC_VER=1930 -D_WIN32 -D_M_X64)"

# For an unknown compiler, glibc writes INFINITY as a number that is out of range.
clang -std=c11 -U__GNUC__ -U__clang__ -pedantic-errors "${strict[@]}" -Wvla -Wno-literal-range \
    -Wno-unused-function shove/shove.c "$1" -lm -o golden
./golden

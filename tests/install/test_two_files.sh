#!/usr/bin/env bash
# shove.h and shove.c are the whole library, and refuse flags that would change its answers.
source "$(dirname "$0")/common.sh"

check_the_same_bytes_come_from_any_folder() {
    copy_sources "another checkout"
    cmake -DFOLDER="new folder/again" -P "another checkout/cmake/Amalgamate.cmake"
    diff -r shove "new folder/again"
}

check_licence() {
    local file
    for file in shove/*; do
        expect_same "the licence in $file" "$(<"$checkout/LICENSE")" \
            "$(sed -n '/MIT License/,/\*\//p' "$file" | sed '$d' | cut -c4-)"
    done
}

check_the_header_from_cpp() {
    local compiler
    printf '#include "shove/shove.h"\nint main() { return shv_circle(1).radius != 1; }\n' >main.cpp
    for compiler in g++ clang++; do
        $compiler -std=c++11 "${strict[@]}" main.cpp shove.o -o from_cpp
        ./from_cpp
    done
}

# expect_refusal COMPILER FLAG...
expect_refusal() {
    ! "$@" -fsyntax-only shove/shove.c 2>errors.txt || fail "$* is not refused"
    grep -q 'libshove needs exact arithmetic' errors.txt || fail "$* gets no reason: $(<errors.txt)"
}

amalgamate shove
expect_same "the files" "shove.c shove.h" "$(cd shove && echo *)"
check_the_same_bytes_come_from_any_folder
check_licence

gcc "${strict[@]}" -fPIC -c shove/shove.c
expect_same "symbols with no shv_ prefix" "" "$(defined_symbols shove.o | sed '/^shv_/d')"
gcc -shared shove.o -lm -o libshove.so
expect_same "exported symbols" "$(declared_functions shove/shove.h)" \
    "$(defined_symbols --dynamic libshove.so)"
check_the_header_from_cpp

first_block docs/library.md c >main.c
gcc -I. main.c shove.o -lm -o game
expect_output_of docs/library.md ./game
copy_games .
for game in top_down platformer; do
    gcc -I. "${strict[@]}" $game.c shove.o -lm -o $game
done
expect_games_play .

for flag in -ffast-math -Ofast -ffinite-math-only; do
    expect_refusal gcc $flag
    expect_refusal clang $flag
done
expect_refusal gcc -funsafe-math-optimizations
expect_refusal gcc -fsingle-precision-constant
if [[ $(uname -m) == x86_64 ]]; then
    expect_refusal gcc -mfpmath=387
fi

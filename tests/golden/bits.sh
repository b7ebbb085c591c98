#!/usr/bin/env bash
# bits.sh [SYSTEM...] checks the golden hashes on each system, and that each loads the world that the
# one before it saved. `./dev ports bits` runs it.
source "$(dirname "$0")/common.sh"

systems=("$@")
((${#systems[@]} > 0)) || systems=(native aarch64 mingw clang_cl wasm)

export NODE_PATH=/usr/share/nodejs EMSDK_PYTHON=/usr/bin/python3
export WINEPREFIX=$work/wine WINEDEBUG=-all
# No download of Mono or Gecko, no entry in the user's menus, and no debugger after a crash.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
unset DISPLAY WAYLAND_DISPLAY

stop_wine() {
    [[ -d $WINEPREFIX ]] || return 0
    wineserver --kill || true
    wineserver --wait
}
trap 'stop_wine; rm -rf "$work"' EXIT

mingw=x86_64-w64-mingw32-gcc-win32
mapfile -t helpers < <(sed "s|^|$checkout/tests/|" "$checkout/tests/golden/helpers.txt")

# link_golden COMPILER ARGUMENT... The runs' own arithmetic must not be fused either.
link_golden() {
    "$1" -std=c17 -O1 -ffp-contract=off "${strict[@]}" -I"$checkout/tests" \
        -I"$checkout/include" "$checkout"/tests/golden/*.c "${helpers[@]}" "${@:2}" -lm
}

build_with_cmake() {
    cmake -S "$checkout" -B build -DSHOVE_GAME=OFF -DSHOVE_WERROR=ON "$@"
    cmake --build build --parallel "$(nproc)"
}

build_native() {
    gcc -O1 "${strict[@]}" -c "$two_files/shove.c"
    link_golden gcc shove.o -o golden
}
run_native() { timeout 600 native/golden "$@"; }

# Every such processor has fused multiply-add, and gcc uses it unless it is told not to.
build_aarch64() {
    aarch64-linux-gnu-gcc -O2 "${strict[@]}" -c "$two_files/shove.c"
    expect_nothing_fused shove.o aarch64-linux-gnu-objdump
    link_golden aarch64-linux-gnu-gcc shove.o -static -o golden
}
run_aarch64() { timeout 600 qemu-aarch64 aarch64/golden "$@"; }

build_mingw() {
    $mingw "${strict[@]}" -fsyntax-only "$two_files/shove.c"
    build_with_cmake --toolchain "$checkout/ports/windows/toolchain.cmake" -DBUILD_SHARED_LIBS=ON
    cp build/libshove.dll .
    expect_same "what the DLL exports" "$(declared_functions "$two_files/shove.h")" \
        "$(x86_64-w64-mingw32-objdump -p libshove.dll | sed -nE 's/^\s+\[ *[0-9]+\] (\w+)$/\1/p' | sort)"
    link_golden $mingw build/libshove.dll.a -o golden.exe
}
run_mingw() { timeout 600 wine mingw/golden.exe "$@"; }

# Microsoft's SDK is not free to fetch, so MinGW's C library stands in for it.
build_clang_cl() {
    cat >c_library.h <<'END'
/* MinGW's headers need gcc's macro, which the library itself must not see. */
#define __GNUC__ 4
#define __GNUC_MINOR__ 2
#include <_mingw.h>
#include <malloc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#undef __GNUC__
END
    local tools flags=(/imsvc /usr/x86_64-w64-mingw32/include "/FI$PWD/c_library.h" /GS- /Zl)
    tools=$(dirname "$(realpath "$(command -v clang)")")
    "$tools/clang-cl" "${flags[@]}" /std:c11 /W4 /WX /Zs -- "$two_files/shove.c"
    ! "$tools/clang-cl" "${flags[@]}" /fp:fast /Zs -- "$two_files/shove.c" 2>errors.txt ||
        fail "/fp:fast is not refused"
    grep -q 'libshove needs exact arithmetic' errors.txt
    build_with_cmake -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER="$tools/clang-cl" \
        -DCMAKE_C_FLAGS="${flags[*]}" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
    link_golden $mingw build/shove.lib -Wl,--defsym,__chkstk=___chkstk_ms -o golden.exe
}
run_clang_cl() { timeout 600 wine clang_cl/golden.exe "$@"; }

build_wasm() {
    emcc -O2 "${strict[@]}" -c "$two_files/shove.c" -o shove.o
    link_golden emcc shove.o -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -o golden.js
}
run_wasm() { timeout 600 node --no-experimental-fetch wasm/golden.js "$@"; }

# Builds in a folder of the system's name, and shows the log only after a failure.
build() {
    mkdir "$1"
    (
        trap '(($? == 0)) || cat log.txt >&3' EXIT
        cd "$1"
        exec 3>&2 >log.txt 2>&1
        "build_$1"
    )
}

two_files=$work/shove
amalgamate "$two_files"
for system in "${systems[@]}"; do
    build "$system"
    "run_$system"
    "run_$system" save "$system.save"
    echo "$system gives the golden bits"
done

previous=${systems[-1]}
for system in "${systems[@]}"; do
    "run_$system" load "$previous.save"
    echo "$system plays on from the world that $previous saved"
    previous=$system
done

#!/usr/bin/env bash
# Usage: ports/windows/build.sh [CMAKE OPTION...]
#
# Builds the game for Windows in build-windows, and prints the path of the zip.
set -euo pipefail

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
root=$(realpath "$here/../..")
build=$root/build-windows
dependencies=$("$root/ports/dependencies.sh" "$here/toolchain.cmake")

# CMake remembers where it found each library, so other dependencies need a fresh start.
grep -qsF "$dependencies" "$build/CMakeCache.txt" || rm -f "$build/CMakeCache.txt"
PKG_CONFIG_LIBDIR=$dependencies/lib/pkgconfig cmake -S "$root" -B "$build" --log-level=WARNING \
    --toolchain "$here/toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$dependencies" \
    -DCMAKE_PREFIX_PATH="$dependencies" -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF \
    -DSHOVE_INSTALL=OFF -DSHOVE_FONT:STRING=NanumGothic.ttf "$@" >/dev/null
cmake --build "$build" --target shove_cli --parallel "$(getconf _NPROCESSORS_ONLN)" >&2

name=shove-$(sed -n 's/^#define SHV_VERSION "\(.*\)"/\1/p' "$root/include/shove/base.h")-windows
cd "$build"
rm -rf shove-*-windows shove-*-windows.zip
mkdir -p "$name/licences"
x86_64-w64-mingw32-strip -o "$name/shove.exe" shove.exe
cp -r "$here/README.txt" "$root/docs/examples" "$name"
cp "$root"/examples/{check_starter.*,gjk_epa*.h} "$name/examples"
cp "$dependencies"/licences/* "$name/licences"
cp "$root/LICENSE" "$name/licences/shove.txt"
cp /usr/share/doc/fonts-nanum/copyright "$name/licences/NanumGothic.txt"
cp /usr/share/doc/mingw-w64-common/copyright "$name/licences/MinGW-w64.txt"
cmake -E tar cf "$name.zip" --format=zip "$name"
echo "$build/$name.zip"

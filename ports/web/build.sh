#!/usr/bin/env bash
# Builds the game for a browser, as a static site in build-web/site.
set -euo pipefail

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
root=$(realpath "$here/../..")
build=$root/build-web
site=$build/site
fonts=/usr/share/fonts/truetype/nanum

# Debian's Emscripten is made for Debian's Python and Node modules.
export NODE_PATH=/usr/share/nodejs PATH=/usr/bin:$PATH
toolchain=$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake
dependencies=$("$root/ports/dependencies.sh" "$toolchain")

# CMake remembers where it found each library, so other dependencies need a fresh start.
grep -qsF "$dependencies" "$build/CMakeCache.txt" || rm -rf "$build/CMakeCache.txt"
PKG_CONFIG_LIBDIR=$dependencies/lib/pkgconfig cmake -S "$root" -B "$build" --log-level=WARNING \
    --toolchain "$toolchain" -DCMAKE_FIND_ROOT_PATH="$dependencies" \
    -DCMAKE_PREFIX_PATH="$dependencies" -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF \
    -DSHOVE_INSTALL=OFF -DSHOVE_FONT=/ShoveSans.ttf "$@" >/dev/null
cmake --build "$build" --target game --parallel "$(getconf _NPROCESSORS_ONLN)" >&2

mkdir -p "$site"
find "$site" -mindepth 1 -delete # the folder itself stays, for a server that has it open
cp "$build"/ports/web/game.{js,wasm} "$here"/page/*.js "$site"
cp "$root/packaging/shove.svg" "$site/icon.svg"

mapfile -t texts < <(find "$root"/{assets,examples,src} -name '*.[ch]' -o -name '*.def' -o -name '*.json')
for weight in "" Bold; do
    python3 "$here/subset_font.py" "$fonts/NanumGothic$weight.ttf" \
        "$site/ShoveSans$weight.ttf" "${texts[@]}"
done

bytes=$(cat "$site"/*.{wasm,ttf} | wc -c)
sed "s/@DOWNLOAD_BYTES@/$bytes/" "$here/page/index.html" >"$site/index.html"

licence() { printf '\n==== %s ====\n\n' "$1" && cat "$2"; }
{
    licence shove "$root/LICENSE"
    licence "Shove Sans, a subset of NanumGothic" /usr/share/doc/fonts-nanum/copyright
    for file in "$dependencies"/licences/*; do
        licence "$(basename "$file" .txt)" "$file"
    done
    licence "Emscripten and its C library" /usr/share/doc/emscripten/copyright
} >"$site/licences.txt"

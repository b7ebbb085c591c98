#!/usr/bin/env bash
# Usage: bindings/build.sh FOLDER [python] [lua [windows]]
#
# Writes the Python wheel and source distribution, and the folder `lua`. CFLAGS adds to the
# compiler's flags for Linux.
set -euo pipefail

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
root=$(dirname "$here")
mkdir -p "$1"
folder=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Debian's modules are for Debian's Python.
python() { "${PYTHON:-/usr/bin/python3}" -B "$@"; }

# From a copy, since setuptools leaves files where it builds. The wheel is built from the source
# distribution, which shows that to be whole.
build_python() {
    (cd "$root" && cp -r --parents pyproject.toml setup.py MANIFEST.in LICENSE docs/python.md \
        bindings include src/{format,geometry,world} "$work")
    python -m build --no-isolation --outdir "$folder" "$work" >"$work/log" 2>&1 ||
        { cat "$work/log" >&2 && exit 1; }
}

build_lua() {
    local module=$folder/lua/shove flags
    local compile=(-std=c17 -O3 -shared -I"$root/include" -I"$root/src" -I"$here" "$work/library.c")
    mkdir -p "$module"
    cp -r "$here"/lua/. "$folder/lua"
    cp "$root/LICENSE" "$module"
    python "$here/lua_declarations.py" >"$module/declarations.lua"
    (cd "$here" && python -c 'import sources; print(sources.one_file())') >"$work/library.c"
    read -ra flags <<<"${CFLAGS--s}"
    cc "${compile[@]}" -fPIC -fvisibility=hidden "${flags[@]}" -lm -o "$module/libshove.so"
}

build_windows() {
    x86_64-w64-mingw32-gcc -std=c17 -O3 -shared -s -static -DSHV_BUILDING_DLL -I"$root/include" \
        -I"$root/src" -I"$here" "$work/library.c" -o "$folder/lua/shove/shove.dll"
}

parts=("${@:2}")
((${#parts[@]} > 0)) || parts=(python lua windows)
for part in "${parts[@]}"; do
    "build_$part"
done

#!/usr/bin/env bash
# Holds the layout of docs/architecture.md: who may include whom.
set -euo pipefail

folders=(format geometry world base outline scene play link replay explain check edit ui cli)

# Prints "FILE HEADER" for each include, with both paths as the source writes them.
includes_under() {
    (cd "$1" && grep -rE --include='*.[ch]' '^#include [<"]' .) |
        sed -E 's|^\./([^:]*):#include [<"]([^>"]*)[>"].*|\1 \2|'
}

# A folder of the UI may use those of a lower layer, so no screen knows another screen or the app.
# A folder that is not named here is a screen.
ui_layer_of() {
    case $1 in
    ui/platform/*) layer=0 ;;
    ui/gfx/*) layer=1 ;;
    ui/shared/*) layer=2 ;;
    ui/*/*) layer=3 ;;
    *) layer=4 ;;
    esac
}

ui_faults() {
    local file=$1 header=$2 layer own_layer
    if [[ $header == ui/app_state.h && ($file == ui/*/* || $file != ui/*) ]]; then
        echo "$file includes $header, which is for the app's own files"
    elif [[ $file == ui/* && $header == ui/* && ${file%/*} != "${header%/*}" ]]; then
        ui_layer_of "$file"
        own_layer=$layer
        ui_layer_of "$header"
        ((layer < own_layer)) || echo "$file includes $header, which is not in a lower layer"
    fi
}

# Outside base/os, the game uses standard C, and two more headers that every system has.
is_system_header() {
    case $1 in
    *SDL* | jansson.h | stb_*.h | text.def | gjk_epa*.h | shove/*) return 1 ;;
    std*.h | assert.h | ctype.h | errno.h | float.h | inttypes.h | limits.h | math.h) return 1 ;;
    string.h | time.h | getopt.h | strings.h) return 1 ;;
    sys/*) return 0 ;;
    esac
    [[ $1 != */* ]]
}

system_faults() {
    local file=$1 header=$2
    case "$file $header" in
    geometry/* | world/* | base/os/posix/* | base/os/windows/* | *\ emscripten*) ;;
    *\ base/os/*/*) echo "$file includes $header, and not base/os/os.h" ;;
    *) ! is_system_header "$header" || echo "$file includes $header, outside base/os" ;;
    esac
}

rank_of() {
    local i
    for i in "${!folders[@]}"; do
        if [[ $1 == "${folders[i]}"/* ]]; then
            echo "$i"
            return
        fi
    done
    echo -1
}

# Prints a line for each fault in a tree like src/.
faults_under() {
    local file header
    local -A rank
    while read -r file header; do
        : "${rank[${file%%/*}]:=$(rank_of "$file")}" "${rank[${header%%/*}]:=$(rank_of "$header")}"
        if ((${rank[${file%%/*}]} < 0)); then
            echo "$file is in no known folder"
        elif ((${rank[${header%%/*}]} > ${rank[${file%%/*}]})); then
            echo "$file includes $header, from a later folder"
        fi
        case "$file $header" in
        world/solver/*\ world/solver/* | world/solver/*\ world/store/array.h) ;;
        world/solver/*\ geometry/vec.h | world/solver/*\ geometry/fast/packed.h) ;;
        world/solver/*\ shove/base.h) ;;
        world/solver/*\ world/* | world/solver/*\ geometry/* | world/solver/*\ shove/*)
            echo "$file includes $header, but the solver knows no shapes or bodies"
            ;;
        geometry/* | world/*) ;;
        *\ geometry/* | *\ world/*) echo "$file includes $header, which is not public" ;;
        ui/platform/*\ *SDL* | ui/gfx/*\ *SDL_ttf.h) ;;
        *\ *SDL*) echo "$file includes $header, outside ui/platform" ;;
        esac
        ui_faults "$file" "$header"
        system_faults "$file" "$header"
    done < <(includes_under "$1")
    (cd "$1" && { grep -rlE '^#\s*(if|elif).*(_WIN32|__MINGW|__APPLE__|__linux__)' . || true; }) |
        sed -nE '\,^./(base/os|geometry|world)/,!s/$/ asks which system it is on, outside base\/os/p'
    # A .c file and its header count as one.
    includes_under "$1" | sed -E 's/\.[ch]( |$)/\1/g' | { tsort >/dev/null || true; } 2>&1
}

# The check must be able to fail: each of these trees has one fault.
notices() {
    local tree found
    tree=$(mktemp -d)
    while (($# > 0)); do
        mkdir -p "$tree/$(dirname "$1")"
        echo "#include \"$2\"" >>"$tree/$1"
        shift 2
    done
    found=$(faults_under "$tree")
    rm -r "$tree"
    [[ -n $found ]] || { echo "the check missed a fault that was planted" && exit 1; }
}
notices play/a.c play/b.h play/b.h play/c.h play/c.c play/a.h
notices scene/a.c play/b.h
notices misc/a.c base/b.h
notices play/a.c world/store/bodies.h
notices world/solver/a.c world/store/bodies.h
notices ui/play/a.c SDL.h
notices ui/play/a.c ui/app.h
notices ui/play/a.c ui/editor/b.h
notices ui/gfx/a.c ui/shared/b.h
notices cli/a.c ui/app_state.h
notices edit/a.c unistd.h
notices base/a.c sys/stat.h
notices ui/platform/a.c windows.h
notices cli/a.c base/os/windows/wide.h

faults=$(faults_under src)
echo "${faults:-the includes keep to the layout}"
[[ -z $faults ]]

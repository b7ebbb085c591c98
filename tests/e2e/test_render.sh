#!/usr/bin/env bash
# `shove render`, with no display.
set -euo pipefail
shove=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset DISPLAY WAYLAND_DISPLAY LANGUAGE
export LC_ALL=C.UTF-8

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Prints the picture's checksum.
picture() {
    "$shove" render --size 512x320 "$@" -o "$work/out.png" && cksum <"$work/out.png"
}

refuses() {
    local status=0
    "$shove" render "${@:3}" 2>"$work/said" || status=$?
    if ((status != $1)) || ! grep -q -- "$2" "$work/said"; then
        fail "render ${*:3} gave $status: $(<"$work/said")"
    fi
}

for keys in "" right:40 "right:40 space wait:3" "m m m right:40" f1 esc i f2 l; do
    picture demo --keys "$keys"
done >"$work/sums"
[[ -z $(sort "$work/sums" | uniq -d) ]] || fail "different keys gave the same picture"
[[ $(od -An -tu4 --endian=big -j16 -N8 "$work/out.png" | xargs) == "512 320" ]] ||
    fail "--size is not the picture's size"
[[ $(picture demo --lang ko) == "$(tail -n 1 "$work/sums")" ]] || fail "--lang ko is not what L gives"

refuses 2 "missing" demo
refuses 2 "SCENE" -o "$work/bad.png"
refuses 2 "--size" demo --size 1280 -o "$work/bad.png"
refuses 2 "--size" demo --size 99999x720 -o "$work/bad.png"
refuses 2 "from 1 to 10" --lesson 11 -o "$work/bad.png"
refuses 2 "goes with --lesson" demo --page 2 -o "$work/bad.png"
refuses 1 "lesson 4 has no page 2" --lesson 4 --page 2 -o "$work/bad.png"
refuses 1 "rigth" demo --keys rigth:5 -o "$work/bad.png"
refuses 1 "no step 999" demo --step 999 -o "$work/bad.png"
refuses 1 "$work/none.json" "$work/none.json" -o "$work/bad.png"
refuses 1 "$work/no/folder.png" demo --size 512x320 -o "$work/no/folder.png"
[[ ! -e $work/bad.png ]] || fail "a failed render left a picture"

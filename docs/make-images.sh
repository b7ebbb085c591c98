#!/usr/bin/env bash
# Remakes the pictures in docs/images. Needs ImageMagick. Usage: docs/make-images.sh [build/shove]
set -euo pipefail

docs=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
shove=$(realpath "${1:-$docs/../build/shove}")
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT
mkdir -p "$docs/images"
cd "$docs/images"

# picture OUT.png ARGUMENT... A palette makes the file a third of the size.
picture() {
    "$shove" render "${@:2}" --lang en -o "$1"
    convert "$1" -strip +dither -colors 255 "PNG8:$1"
}

for name in overlap apart round arc; do
    "$shove" explain "../examples/$name.json" --lang en --svg "$name.svg"
done
picture demo.png demo --keys "up:25 right:122 down:18"
picture platforms.png platforms --keys "right:81 up:1 right:105"
picture claim.png --pair ../examples/claim.json
picture concave.png --pair ../examples/concave.json --step 6
picture inspector.png demo --keys "right:46" --step 4
picture course.png --lesson 6 --page 2 --keys space
picture train.png train --keys "right:200"
"$shove" run ../steep.json --keys "right:150" --record "$frames/game.shvr" >/dev/null
picture replay.png "$frames/game.shvr" --step 150 --body 5
picture naive.png train --keys "n right:150"

keys=
animation=()

# frame HUNDREDTHS ARGUMENT... Adds the screen after $keys.
frame() {
    local file=$frames/${#animation[@]}.png
    "$shove" render demo --keys "$keys" --lang en "${@:2}" -o "$file" || return
    animation+=(-delay "$1" "$file")
}

# play KEY FRAMES, at four ticks a frame.
play() {
    for _ in $(seq "$2"); do
        keys+=" $1:4"
        frame 7
    done
}

frame 60
play right 23
play down 5
play right 8
keys+=" i"
play right 8
keys+=" p"
frame 200
step=1
while frame 170 --step $step 2>/dev/null; do
    step=$((step + 1))
done
frame 250
convert -loop 0 "${animation[@]}" +dither +remap -layers Optimize shove.gif

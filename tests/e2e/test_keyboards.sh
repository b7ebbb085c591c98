#!/usr/bin/env bash
# The keys that layouts move about, pressed as each layout's users press them.
# shellcheck source=tests/e2e/window.sh
source "$(dirname "$0")/window.sh"

# X11 numbers a key by its place. These are named after what a US keyboard prints there.
declare -A place=([5]=14 [8]=17 [9]=18 [minus]=20 [equal]=21 [q]=24 [w]=25 [e]=26 [r]=27 [i]=31
    [p]=33 [lbracket]=34 [rbracket]=35 [a]=38 [g]=42 [x]=53 [m]=58 [comma]=59 [period]=60 [slash]=61
    [ctrl]=37 [shift]=50 [altgr]=108)

chord() {
    local name codes=()
    for name in ${1//+/ }; do
        codes+=("${place[$name]}")
    done
    hold "${codes[@]}"
    release "${codes[-1]}" "${codes[@]:0:${#codes[@]}-1}"
}

cat >"$work/scene.json" <<'END'
{"player": {"shape": "box", "size": [40, 40]},
 "objects": [{"mode": "ghost", "shape": "box", "size": [30, 30], "position": [25, 0]}]}
END
# The slider's knob, at its two ends.
at_first_step() { pixel_is 168 541 e9edf4; }
at_answer() { pixel_is 898 541 e9edf4; }

pauses() {
    chord "$1"
    wait_for "$1 to pause on $layout" title_has Paused
    chord "$p"
    wait_for "P to resume on $layout" title_lacks Paused
}

start_screen
while read -r layout back forward period comma p i q; do
    setxkbmap "$layout"
    start_game play "$work/scene.json"
    pauses "$period"
    chord "$i"
    wait_for "the inspector on $layout" at_answer
    pauses "$comma"
    chord "$forward"
    wait_for "] on $layout" at_first_step
    press End
    wait_for "the answer" at_answer
    for _ in {1..12}; do
        chord "$back"
    done
    wait_for "[ on $layout" at_first_step
    chord "ctrl+$q"
    wait_for_exit
done <<'END'
us lbracket rbracket period comma p i q
gb lbracket rbracket period comma p i q
de altgr+8 altgr+9 period comma p i q
de lbracket rbracket period comma p i q
fr altgr+5 altgr+minus shift+comma m p i a
es altgr+lbracket altgr+rbracket period comma p i q
ru lbracket rbracket slash shift+slash p i q
kr lbracket rbracket period comma p i q
us(dvorak) minus equal e w r g x
END

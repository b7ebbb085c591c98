#!/usr/bin/env bash
# The inspector in a real window. Ctrl+C tells which pair it shows, and the slider's knob which step.
# shellcheck source=tests/e2e/window.sh
source "$(dirname "$0")/window.sh"

shows() {
    press ctrl+c
    xclip -o -selection clipboard >"$work/copied.json" 2>/dev/null &&
        [[ $(jq "$1" "$work/copied.json") == true ]]
}

slider_y=541
slider_x() { echo $((168 + 730 * $1 / steps)); }
# Steps count from 0, and the answer comes after the last.
at_step() { pixel_is "$(slider_x "$1")" $slider_y e9edf4; }
count_steps() { steps=$("$shove" explain "$1" --json | jq '.steps | length'); }

looks_like() {
    screenshot "$work/now.png"
    cmp -s "$work/now.png" "$1"
}
looks_unlike() { ! looks_like "$1"; }

# The scene is drawn 2.4 pixels to a unit, with the player at 320, 301.
cat >"$work/scene.json" <<'END'
{"player": {"shape": "box", "size": [40, 40]},
 "objects": [{"mode": "ghost", "shape": "circle", "radius": 15, "position": [-31, 0]},
             {"mode": "ghost", "shape": "box", "size": [30, 30], "position": [25, 0]},
             {"shape": "box", "size": [20, 100], "position": [100, 0]},
             {"shape": "box", "size": [20, 20], "position": [-100, 0]}]}
END
start_game play "$work/scene.json"
press i
wait_for "the inspector" title_has Inspector
wait_for "the deepest contact" shows '.a.size == [30, 30] and .b.size == [40, 40]'
[[ $("$shove" collide "$work/copied.json" | jq .distance) == -10 ]] || fail "collide on the copy"
press c
wait_for "the other contact" shows '.a.radius == 15'
press s
wait_for "A and B to swap" shows '.b.radius == 15 and .a.size == [40, 40]'
press s
click 80 301
wait_for "the picked object" shows '.a.position == [-100, 0]'
click 320 470
wait_for "the deepest contact again" shows '.a.size == [30, 30]'

# The player rests at 70, so the query that pushed it out had it at 74.
pushed_out='.a.position == [100, 0] and .b.position == [74, 0]'
hold Right
wait_for "the contact with the solid" shows "$pushed_out"
press p
wait_for "a pause" title_has Paused
release Right
press period
wait_for "the nearest object, a tick later" shows '.a.position == [100, 0] and .b.position == [70, 0]'
press c
wait_for "the last contact, recalled" shows "$pushed_out"
press period
wait_for "the nearest object again" shows '.b.position == [70, 0]'
press comma comma
wait_for "the same query after a rewind" shows "$pushed_out"
count_steps "$work/copied.json"
press bracketright
wait_for "the contact's first step" at_step 0
press p
wait_for "play to go on" title_lacks Paused
hold z
wait_for "an earlier tick's contact" shows '.a.size == [30, 30]'
release z

squares='{"a": {"shape": "box", "size": [100, 100]}, "claim": [1, 2],
          "b": {"shape": "box", "size": [20, 20]}}'
xclip -i -selection clipboard <<<"$squares" >/dev/null 2>&1
offered() { [[ $(xclip -o -selection clipboard) == "$squares" ]]; }
wait_for "the clipboard" offered
press ctrl+v s
wait_for "the pasted pair, swapped" shows '.claim == [-1, -2] and .b.size == [100, 100]'
press Escape
wait_for "the game" title_lacks Inspector
stop_game

pair=docs/examples/overlap.json
count_steps $pair
start_game inspect $pair
wait_for "the answer" at_step "$steps"
press bracketright bracketright Right
wait_for "three steps forward" at_step 2
press bracketleft
wait_for "a step back" at_step 1
drag "$(slider_x 1)" $slider_y "$(slider_x $((steps - 1)))" $slider_y
wait_for "the slider's step" at_step $((steps - 1))
press Return
wait_for "the steps to play on" at_step "$steps"
press Home Right Right Right
"$shove" render --pair $pair --step 4 -o "$work/step.png"
wait_for "the picture that render gives" looks_like "$work/step.png"

click 750 60
wait_for "the lesson of the term that was clicked" title_has "Lesson 3 ·"
press Escape
wait_for "the inspector again" title_has Inspector
xdotool mousemove 60 150
wait_for "the same step" looks_like "$work/step.png"

for x in 60 700; do
    xdotool mousemove $x 150 click 4
    wait_for "a zoom at $x" looks_unlike "$work/step.png"
    press f
    wait_for "the views to fit" looks_like "$work/step.png"
    drag $x 150 $((x + 40)) 170
    wait_for "a pan at $x" looks_unlike "$work/step.png"
    press f
    wait_for "the views to fit" looks_like "$work/step.png"
done

drag 370 340 450 340
wait_for "B to follow the mouse" shows '.b.position[0] > 90 and .b.position[1] == 38'
xdotool mousemove 170 260 mousedown 3 mousemove 220 160 mouseup 3
wait_for "A to turn" shows '.a.angle > 20 and .b.angle == 20'
stop_game

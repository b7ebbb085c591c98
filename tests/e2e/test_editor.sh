#!/usr/bin/env bash
# Edits scenes by mouse and keyboard in the real window, and reads what was saved.
# shellcheck source=window.sh
source "$(dirname "$0")/window.sh"
# shellcheck source=editing.sh
source "$(dirname "$0")/editing.sh"

saved_scenes=$preferences/scenes
cd "$work"

# F fits this room at one pixel a unit, with its origin at 510, 366.
write_room() {
    cat >"$1" <<'END'
{"name": "Room", "player": {"shape": "box", "size": [40, 40], "position": [-300, 0]},
 "objects": [{"mode": "wall", "shape": "box", "size": [924, 0], "position": [0, -200]},
             {"mode": "wall", "shape": "box", "size": [924, 0], "position": [0, 200]}]}
END
}

open_editor() {
    press F2
    wait_for "the editor" title_has Editor
    press f
}

logged() { grep -qF "$1" "$work/game.log"; }

# Text input is on only once the field has the focus.
enter() {
    wait_for "the field" title_has Typing
    press ctrl+a
    xdotool type -- "$1"
    press Return
}

type_into() {
    click "$1" "$2"
    enter "$3"
    wait_for "the field to close" title_lacks Typing
}

save_named() {
    press ctrl+s
    enter "$1"
}

saves_as() {
    press ctrl+s
    expect room.json "$1"
}

echo "A box is added, moved, resized, turned and given a weight"
write_room room.json
start_game play room.json
open_editor
click 136 30
click 510 366
saves_as '.objects[2] == {mode: "pushable", shape: "box", size: [80, 80], position: [0, 0]}'
drag 510 366 612 369
drag 650 406 671 385
drag 620 298 800 356
type_into 1186 419 2.5
saves_as '.objects[2] | [.size, .position, .angle, .weight] == [[100, 60], [110, -10], 90, 2.5]'

echo "A crate of no width is refused, and a wall may have none"
click 1186 347
enter 0
press Escape # since a refused number keeps the focus
wait_for "the field to close" title_lacks Typing
click 1210 197
saves_as '.objects[2] | .mode == "wall" and .size == [100, 60]'
type_into 1186 347 0
saves_as '.objects[2].size == [0, 60]'

echo "A polygon's points move, but never across an edge"
drag 448 30 410 366
drag 410 326 410 296
drag 370 356 500 376
xdotool mousemove 390 406 click 3
saves_as '.objects[3].points == [[0, -70], [40, -10], [20, 40], [-40, -10]]'

echo "Undo outlasts a playtest, which plays the edits"
press Delete
click 210 366
press Down Down F2
wait_for "the game" title_lacks Editor
open_editor
saves_as '.player.position == [-300, 20] and (.objects | length) == 3'
press ctrl+z ctrl+z ctrl+z ctrl+y ctrl+z 8 g
click 713 459
saves_as '.player.position == [-300, 0] and (.objects | length) == 4 and .goals[0].position == [203, 93]'
"$shove" run room.json --keys right:1 >/dev/null || fail "the saved scene does not play"
[[ -z $(ls "$saved_scenes") ]] || fail "a backup outlived the save"

echo "A file that another program changed is left alone"
write_room room.json
press Delete ctrl+s
expect "$saved_scenes/room-1.json" '(.objects | length) == 4 and .goals == null'
holds room.json '(.objects | length) == 2' || fail "the changed file was overwritten"
stop_game

echo "A built-in scene is saved under a typed name, which must be free"
echo precious >"$saved_scenes/demo-1.json"
mkdir -p assets/scenes
write_room assets/scenes/demo.json
for source in demo assets/scenes/demo.json; do
    start_game play "$source"
    open_editor
    press 3
    click 510 250
    save_named demo-1
    press BackSpace 2 Return
    expect "$saved_scenes/demo-2.json" '.objects[-1].shape == "circle"'
    wait_for "word of where it went" logged "$saved_scenes/demo-2.json"
    stop_game
    rm "$saved_scenes/demo-2.json"
done
[[ $(<"$saved_scenes/demo-1.json") == precious ]] || fail "another file was overwritten"
holds assets/scenes/demo.json '(.objects | length) == 2' || fail "a built-in's source was changed"

echo "Quitting keeps unsaved work, which the editor then offers"
start_game play room.json
open_editor
press 4
click 510 366
stop_game
holds "$saved_scenes/room-unsaved-1.json" '.objects[2].shape == "capsule"' || fail "the work was lost"
start_game play demo
open_editor
click 1150 320
wait_for "the kept scene" title_has Room

echo "So does opening another scene"
open_editor
press 5
click 510 250
press Escape
click 1150 320
expect "$saved_scenes/room-unsaved-1.json" '.objects[3].shape == "sector"'
stop_game

echo "An empty room takes nothing from the scene before it"
start_game play ramp
open_editor
click 1150 272
wait_for "the editor on a new scene" title_has "New scene · Editor"
press 8
click 510 366
save_named scene-1
expect "$saved_scenes/scene-1.json" 'keys == ["goals", "objects", "player", "version"] and all(.objects[]; .mode == "wall")'
stop_game

echo "An ellipse is added and resized, and a box is rounded"
write_room room.json
start_game play room.json
open_editor
press 7
click 510 366
drag 550 386 570 406
saves_as '.version == 2 and (.objects[2] | [.shape, .size] == ["ellipse", [100, 60]])'
press Delete 2
click 510 366
type_into 1186 455 8
saves_as '.version == 2 and .objects[2].rounding == 8'
stop_game

echo "A level is made, solved, saved by name, opened from the menu and won"
write_room room.json
start_game play room.json
open_editor
press 2
drag 250 346 290 386
press 8
drag 330 316 630 416
press Escape
click 1230 89
type_into 1150 147 "My first level"
click 1150 89
click 1150 219
wait_for "the recording" title_has Recording
hold Right
wait_for "the win to lead back to the editor" title_has Editor
release Right
press ctrl+shift+s
enter "first/try"
level=$saved_scenes/first_try.json
expect "$level" '.name == "My first level" and .objects[2].size == [40, 40] and .goals[0].size == [300, 100]'
stop_game
start_game play demo
press Escape
wait_for "the menu" title_has Menu
press Left Left Return
wait_for "the level" title_has "My first level"
step_keys "$(jq -r '.solution | sub("^wait:[0-9]+ "; "")' "$level")"
wait_for "the win" title_has "Solved!"
stop_game

echo "Several pieces are copied and pasted as one"
start_game play "$level"
open_editor
drag 170 250 700 450
press ctrl+c
xdotool mousemove 600 500
press ctrl+v ctrl+s
expect "$level" '(.objects | length) == 4 and (.goals | length) == 2'
press ctrl+z ctrl+s
expect "$level" '(.objects | length) == 3 and (.goals | length) == 1'
stop_game

echo "Numbers are typed on any layout, and set off no shortcut"
write_room room.json
for layout in fr de; do
    setxkbmap "$layout"
    start_game play room.json
    open_editor
    click 210 366
    type_into 1186 167 -50
    type_into 1186 203 1e3
    saves_as '.player | .position == [-50, 1000] and .angle == null'
    stop_game
    write_room room.json
done
setxkbmap us

echo "A failed save loses nothing"
rm -r "$saved_scenes"
touch "$saved_scenes"
start_game play demo
open_editor
press 3
click 510 250
save_named demo-1
wait_for "the failure to be reported" logged "could not save"
expect demo-unsaved-1.json '.objects[-1].shape == "circle"'
rm "$saved_scenes"
press Return
expect "$saved_scenes/demo-1.json" '.objects[-1].shape == "circle"'
stop_game

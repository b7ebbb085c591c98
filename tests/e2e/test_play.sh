#!/usr/bin/env bash
# Plays the game in a real window, and reads the results off the screen.
# shellcheck source=tests/e2e/window.sh
source "$(dirname "$0")/window.sh"

player=2560b0
backdrop=12161f

# The walls are 494 apart, which the window shows at a pixel a unit, with the origin at 640, 339.
cat >"$work/room.json" <<'JSON'
{"name": "100%s <room>", "player": {"shape": "box", "size": [40, 40], "position": [-200, 0]},
 "objects": [{"mode": "pushable", "shape": "box", "size": [60, 200], "position": [-100, 0]},
             {"shape": "box", "size": [60, 200], "position": [100, 0]},
             {"mode": "wall", "shape": "box", "size": [800, 14], "position": [0, -240]},
             {"mode": "wall", "shape": "box", "size": [800, 14], "position": [0, 240]}]}
JSON

# The row looked at runs near the player's top edge, clear of any arrow.
player_is_at() {
    pixel_is $((640 + $1 - 18)) 324 $player && pixel_is $((640 + $1 + 11)) 324 $player &&
        ! pixel_is $((640 + $1 - 22)) 324 $player && ! pixel_is $((640 + $1 + 22)) 324 $player
}
shows() { grep -qx "$1" <(pixels 0 "$2" $screen_width); }

echo "A held key pushes the crate up to the solid block; then 2, Z, M, R and N"
start_game play "$work/room.json"
title_has "100%s <room>" || fail "the title mangles the scene's name"
wait_for "the player" player_is_at -200
hold Right
wait_for "the player to stop behind the crate" player_is_at -10
release Right
step_keys "2 right:10"
wait_for "the flipped block to give way" player_is_at 30
hold z
wait_for "the rewind, in a pause" player_is_at -200
release z
step_keys "m right:30"
wait_for "the crate, made solid, to stop the player" player_is_at -150
wait_for "the magnified vector" shows ff7eb0 339
press r
wait_for "the restart" player_is_at -200
press z
wait_for "Z to undo the restart" player_is_at -150
click 1060 696
wait_for "a click on the key bar to restart" player_is_at -200
step_keys "n right:53"
wait_for "naive pushing to leave an overlap in red" shows ff5c5c 300

echo "Help, the language and the menu"
press F1
wait_for "the help" title_has Help
press Escape l
wait_for "Korean" title_has "일시 정지"
press l Escape
wait_for "the menu" title_has Menu
press Return
wait_for "the first scene" title_lacks room

echo "The picture follows the window's size"
xdotool windowsize "$window" 800 500
wait_for "the key bar to move up" pixel_is 2 497 1a202c
xdotool windowsize "$window" 1280 720
wait_for "the scene to fill the window again" pixel_is 2 600 $backdrop
stop_game

echo "A crushed player has lost, until Z"
jq '.version = 2 | .objects[0] += {mode: "solid", path: [[-300, 0]], crushes: true, speed: 600} |
    .objects[1].position = [-250, 0]' "$work/room.json" >"$work/press.json"
has_lost() { pixel_is 1 500 ff5c5c; }
start_game play "$work/press.json"
wait_for "the red frame" has_lost
press p
hold z
wait_for "the player to come back" player_is_at -200
release z
! has_lost || fail "the game is still lost after a rewind"
stop_game

echo "In a side view a tap jumps onto a shelf, another drops through it, and a fall loses"
jq '. + {version: 2, gravity: 1800} | .player += {position: [-200, 213], jump: 230} |
    .objects[0] = {mode: "wall", shape: "box", size: [100, 10], position: [-200, 25], one_way: true}' \
    "$work/room.json" >"$work/side.json"
stands_below() { pixel_is 440 552 $player; }
floor_label_is_lit() { [[ $(pixel 1085 35) != "$(pixel 1146 35)" ]]; }
rests_on_the_shelf() { player_is_at -200 && floor_label_is_lit && player_is_at -200; }
start_game play "$work/side.json"
for jump in Up Return; do
    wait_for "the player on the floor" stands_below
    press $jump
    wait_for "the player on the shelf" rests_on_the_shelf
    press Down
done
hold Left
wait_for "the red frame" has_lost
release Left
press r
wait_for "the restart" stands_below
stop_game

echo "The window shows just what render saves"
LANGUAGE=ko start_game play classics
title_has "고전" || fail "a Korean system does not get Korean"
press l
step_keys "r down:70 right:100"
screenshot "$work/window.png"
"$shove" render classics --keys "down:70 right:100 p" -o "$work/render.png"
cmp "$work/window.png" "$work/render.png" || fail "the two pictures differ"
stop_game

echo "Winning a level leads on, and is remembered"
levels=(assets/levels/*.json)
start_game
press Escape Right Return
wait_for "the first level" title_lacks "Push and be pushed"
level=$(jq -c --arg title "$(title)" 'select("shove · " + .name.en == $title)' "${levels[@]}")
step_keys "r $(jq -r .solution <<<"$level")"
wait_for "the win" title_has Solved
press Return
wait_for "the next level" title_lacks "$(jq -r .name.en <<<"$level")"
stop_game
start_game
press Escape
wait_for "the menu" title_has Menu
first_level_row=184
wait_for "the level's green check" shows 5fd3a0 $((first_level_row - 5))
click 520 $first_level_row
wait_for "the level to open by mouse" title_has "$(jq -r .name.en <<<"$level")"
stop_game

echo "With no font or no display, it says so and exits"
refuses() {
    local status=0
    ASAN_OPTIONS=$window_asan_options timeout 60 env "${@:2}" "$shove" 2>"$work/said" || status=$?
    if ((status != 1)) || ! grep -q "$1" "$work/said"; then
        fail "expected \"$1\" and status 1, but got $status: $(<"$work/said")"
    fi
}
refuses "cannot open the font" SHOVE_FONT="$work/none.ttf"
refuses "no display" -u DISPLAY -u SDL_VIDEODRIVER XDG_RUNTIME_DIR="$work"

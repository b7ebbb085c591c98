#!/usr/bin/env bash
# However the window ends, and whatever the user's folder is like, work is kept or the loss is told.
# shellcheck source=window.sh
source "$(dirname "$0")/window.sh"
# shellcheck source=editing.sh
source "$(dirname "$0")/editing.sh"

cd "$work"
logged() { grep -qF "$1" "$work/game.log"; }
write_bare_room room.json

start_and_edit() {
    start_game play room.json
    add_a_capsule
}

for signal in HUP TERM; do
    echo "SIG$signal keeps the edits"
    start_and_edit
    kill -s "$signal" "$game_pid"
    wait_for_exit
    capsule_is_in "$preferences/scenes/room-unsaved-1.json"
done

echo "A damaged progress file is copied, and the player is told"
echo '{"won": ["ramp",]}' | tee damaged.json >"$preferences/progress.json"
start_game play demo
wait_for "word of the copy" logged "$preferences/progress-damaged-1.json"
stop_game
cmp damaged.json "$preferences/progress-damaged-1.json" || fail "the copy differs"

echo "An empty XDG_DATA_HOME means the default"
XDG_DATA_HOME='' HOME=$work/home start_and_edit
kill "$game_pid"
wait_for_exit
capsule_is_in home/.local/share/shove/scenes/room-unsaved-1.json

echo "Having nowhere to save is said"
XDG_DATA_HOME='' HOME='' start_game play demo
logged "progress will not be saved" || fail "nothing was said of an empty HOME"
stop_game
XDG_DATA_HOME=$work/room.json start_game play demo
logged "$work/room.json" || fail "nothing was said of a folder that cannot be made"
stop_game

echo "Losing the display keeps the edits"
start_and_edit
kill "$screen_pid"
wait_for "the game to end" game_has_ended
capsule_is_in "$preferences/scenes/room-unsaved-1.json"

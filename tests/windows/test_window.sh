#!/usr/bin/env bash
# Plays, edits and saves in the window of the Windows build.
# shellcheck source=wine.sh
source "$(dirname "$0")/wine.sh"

export SHOVE_TEST_PATIENCE=120
start_screen
keep_wine_running
preferences=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming)/shove

find_window() {
    ! game_has_ended || fail "the game ended early"
    window=$(xdotool search --onlyvisible --name '^shove .' 2>/dev/null)
}

# start_with COMMAND... runs it under wine, and waits for the game's window.
start_with() {
    wine "$@" </dev/null >"$work/game.log" 2>&1 &
    game_pid=$!
    wait_for "the window" find_window
    xdotool windowfocus --sync "$window"
}

holds() { [[ -s $1 ]] && jq -e "$2" "$1" >/dev/null; }

add_a_capsule() {
    press F2
    wait_for "the editor" title_has Editor
    press 4
    click 510 300
    press F1
    wait_for "the help" title_has Help
}

capsule_is_in() {
    wait_for "the edit in $1" holds "$1" '.objects[1].shape == "capsule"'
    rm "$1"
}

echo "A level is won by the keys, and the win is kept"
start_with "$exe" play ramp
step_keys "r $(jq -r .solution "$root/assets/levels/ramp.json")"
wait_for "the win" title_has Solved
wait_for "the progress" holds "$preferences/progress.json" '.won == ["ramp"]'
screenshot won.png
stop_game

mkdir "내 장면"
room="내 장면/빈 방.json"
echo '{"player": {"shape": "box", "size": [40, 40], "position": [-300, 0]},
       "objects": [{"mode": "wall", "shape": "box", "size": [924, 0], "position": [0, 200]}]}' >room.json

echo "The editor saves to a path with Korean letters and spaces"
cp room.json "$room"
start_with "$exe" play '내 장면\빈 방.json'
title_has "shove · 빈 방.json" || fail "the title does not name the file"
add_a_capsule
press Escape
wait_for "the help to close" title_lacks Help
press ctrl+s
capsule_is_in "$room"
stop_game

echo "Logging off keeps the edits"
cp room.json "$room"
start_with "$exe" play "$room"
add_a_capsule
timeout 240 wineboot --end-session
wait_for_exit
capsule_is_in "$preferences/scenes/빈 방-unsaved-1.json"

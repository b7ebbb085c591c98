#!/usr/bin/env bash
# Plays, edits and saves in the window of the Windows build.
# shellcheck source=wine.sh
source "$(dirname "$0")/wine.sh"
# shellcheck source=../e2e/editing.sh
source "$root/tests/e2e/editing.sh"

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

echo "A level is won by the keys, and the win is kept"
start_with "$exe" play ramp
step_keys "r $(jq -r .solution "$root/assets/levels/ramp.json")"
wait_for "the win" title_has Solved
expect "$preferences/progress.json" '.won == ["ramp"]'
screenshot won.png
stop_game

mkdir "내 장면"
room="내 장면/빈 방.json"

echo "The editor saves to a path with Korean letters and spaces"
write_bare_room "$room"
start_with "$exe" play '내 장면\빈 방.json'
title_has "shove · 빈 방.json" || fail "the title does not name the file"
add_a_capsule
press Escape
wait_for "the help to close" title_lacks Help
press ctrl+s
expect "$room" '.objects[1].shape == "capsule"'
stop_game

echo "Logging off keeps the edits"
write_bare_room "$room"
start_with "$exe" play "$room"
add_a_capsule
timeout 240 wineboot --end-session
wait_for_exit
capsule_is_in "$preferences/scenes/빈 방-unsaved-1.json"

#!/usr/bin/env bash
# Files that release 1.0.0 wrote open whole, and its two commands that open a window take their flags.
levels=$PWD/assets/levels
# shellcheck source=output.sh
source "$(dirname "$0")/output.sh"

echo "A scene that the editor saved plays as it did"
# At 2 units a tick, the player takes 10 ticks to reach the crate, whose weight then halves its speed.
succeeds run "$files/scene.json" --keys "$(jq -r .solution "$files/scene.json")"
gives '{tick: 70, player: [80, 0.1], angle: 90, won: true, objects: [
    {name: "crate", mode: "pushable", position: [120, 0.1]},
    {name: "hook", mode: "pushable", position: [0, 100]},
    {name: "부채", mode: "ghost", position: [-200, 0]},
    {name: "", mode: "wall", position: [0, -100]},
    {name: "", mode: "solid", position: [250, 0.3]},
    {name: "", mode: "wall", position: [-320, 0]}]}'
# Its `allow` leaves out M.
succeeds run "$files/scene.json" --keys "m m right:30 up:60"
gives '{player: [20, -80], won: false}'

echo "The editor saves it again with nothing lost"
cp "$files/scene.json" scene.json
touch -d 2000-01-01 scene.json unsaved
start_game play scene.json --lang ko
title_has "모든 필드" || fail "--lang ko does not give the scene's Korean name"
press l F2
wait_for "the editor" title_has Editor
press ctrl+s
wait_for "the save" test scene.json -nt unsaved
stop_game
same_json scene.json "$files/scene.json" || fail "the scene became $(<scene.json)"

echo "Pairs that the inspector copied are answered as they were"
answers() {
    succeeds collide "$files/$1"
    gives "$2"
    succeeds explain "$files/$1" --json
    gives "$2"
}
answers pair_claim.json '{hit: true, distance: -5, normal: [0.6, -0.8], point_a: [60, -40],
    point_b: [57, -36], verdict: "not_shortest"}'
answers pair_no_hit.json '{hit: false, distance: 15, normal: [0, 1], verdict: "right"}'
answers pair_concave.json '{hit: false, distance: 3, point_a: [45, 20], point_b: [45, 23]}'

echo "The inspector copies them again with nothing lost"
for pair in "$files"/pair_*.json; do
    start_game inspect "$pair" --lang en
    wait_for "a copy of $pair" copies "$pair"
    stop_game
done

echo "The nine levels won in 1.0 are still won once the tenth is"
cp "$files/progress.json" "$preferences/progress.json"
records() { jq -e --argjson won "$1" '$won - [.. | strings] == []' "$preferences/progress.json" >/dev/null; }
start_game play ramp
step_keys "r $(jq -r .solution "$levels/ramp.json")"
wait_for "the win to be saved" records '["ramp"]'
stop_game
records "$(jq .won "$files/progress.json")" || fail "progress became $(<"$preferences/progress.json")"

echo "With no command, it plays"
start_game --lang ko
stop_game

#!/usr/bin/env bash
# The files and links that release 1.1.0 wrote open whole.
levels=$PWD/assets/levels
# shellcheck source=output.sh
source "$(dirname "$0")/output.sh"
files=$files/1.1

echo "A scene of format 2 plays as it did"
succeeds run "$files/scene.json" --keys "$(jq -r .solution "$files/scene.json")"
gives '{tick: 60, player: [120, -28], won: true, footing: {floor: true}, objects: [{}, {}, {},
    {name: "door", position: [500, -230], angle: -45}, {},
    {name: "egg", position: [-540, -120]}, {name: "chaser", position: [-240, -9]}]}'
succeeds run "$files/scene.json" --keys "up:20 wait:40"
gives '{player: [0, -90]}'
succeeds run "$files/scene.json" --keys "up:20 wait:40 down:3 wait:40"
gives '{player: [0, -20]}'

echo "The editor saves it again with nothing lost"
cp "$files/scene.json" scene.json
touch -d 2000-01-01 scene.json unsaved
start_game scene.json --lang en
press F2
wait_for "the editor" title_has Editor
press ctrl+s
wait_for "the save" test scene.json -nt unsaved
stop_game
same_json scene.json "$files/scene.json" || fail "the scene became $(<scene.json)"

echo "Progress keeps its levels and its lessons"
cp "$files/progress.json" "$preferences/progress.json"
records() { jq -e --argjson ids "$1" '$ids - [.. | strings] == []' "$preferences/progress.json" >/dev/null; }
start_game play ramp --lang en
step_keys "r $(jq -r .solution "$levels/ramp.json")"
wait_for "the win to be saved" records '["ramp"]'
records "$(jq '.won + .lessons' "$files/progress.json")" ||
    fail "progress became $(<"$preferences/progress.json")"
press F3
wait_for "the one lesson that is left" title_has "Lesson 4 ·"
stop_game

echo "Each kind of link opens"
follow() {
    start_game play demo --lang en
    printf 'http://127.0.0.1/#%s' "$(grep "^$1=" "$files/links.txt")" |
        xclip -selection clipboard >/dev/null 2>&1
    wait_for "the $1's link" pastes "$2"
}
pastes() { title_has "$1" || { press ctrl+v && false; }; }
has_saved_the_scene() { same_json "$preferences"/scenes/linked.json "$files/scene.json"; }

follow level "$(jq -r .name.en "$levels/sieve.json")"
stop_game
follow lesson "Lesson 6 ·"
stop_game
follow pair Inspector
wait_for "a copy of the pair" copies "$files/pair.json"
stop_game
follow scene "Every field of format 2"
press F2
wait_for "the editor" title_has Editor
press ctrl+s
wait_for "the question of a name" title_has Typing
press ctrl+a l i n k e d Return
wait_for "the scene to be saved whole" has_saved_the_scene
stop_game

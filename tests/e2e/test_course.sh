#!/usr/bin/env bash
# The course in a real window, and in `shove render`.
# shellcheck source=tests/e2e/window.sh
source "$(dirname "$0")/window.sh"

has_answered() { jq -e --argjson ids "$1" '.lessons == $ids' "$preferences/progress.json" &>/dev/null; }

echo "The first run offers the course, and a lesson is read and answered by mouse alone"
start_game --lang en
click 826 118
wait_for "the first lesson" title_has "Lesson 1 ·"
wait_for "the offer to end" has_answered '[]'
click 1205 696
drag 785 363 1150 242
wait_for "the answer to be saved" has_answered '["hit"]'
wait_for "the lesson's green mark" pixel_is 774 26 5fd3a0
wait_for "the green card" pixel_is 900 580 5fd3a0
drag 1000 300 1000 100
wait_for "the card to turn red for a wrong answer" pixel_is 900 580 ff5c5c
click 1205 696
wait_for "the second lesson" title_has "Lesson 2 ·"
press l
wait_for "Korean" title_has "2강 ·"
press l Escape
wait_for "the game" title_lacks Lesson
stop_game

echo "The next run goes on from there, and shows what render shows"
start_game --lang en
press F3
wait_for "the second lesson" title_has "Lesson 2 ·"
stop_game
rm "$preferences/progress.json"
xdotool mousemove 0 0
start_game --lang en
press F3 Right
screenshot "$work/window.png"
"$shove" render --lesson 1 --page 2 -o "$work/render.png"
cmp "$work/window.png" "$work/render.png" || fail "the two pictures differ"
stop_game

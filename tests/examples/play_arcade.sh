#!/usr/bin/env bash
# Plays examples/arcade.c to its end, in a real window by real keys.
source "$(dirname "$0")/../e2e/window.sh"

find_window() {
    ! game_has_ended || fail "the game ended early"
    window=$(xdotool search --onlyvisible --name '^arcade: ' 2>/dev/null)
}

start_game "${@:2}"
step_keys "right:60 right+down:30 right:135 right+z:24 right+c:10 right:10 wait:10"
title_has "Beat the enemy" || fail "the enemy is beaten with no swing"
step_keys "x:20"
wait_for "the enemy's defeat" title_has "Get the crate"
step_keys "right:75 v:1 right:10 v:1 wait:40"
wait_for "the crate on the plate" title_has "Climb to the exit"
step_keys "right:12 right+z:20 right:75 up:70 right:55 right+z:18 right:1 right+z:18 right:30"
wait_for "the win" title_has "You win"
# The view has come to the level's right end, where the player stands in the exit.
wait_for "the player to be drawn" pixel_is 1058 180 468cff
press Escape
wait_for_exit

#!/usr/bin/env bash
# Plays examples/platformer.c by its keys, and checks where the player stands and what is said.
set -euo pipefail

game=$2

# expect WHAT KEYS PLACE [TEXT...]: the place is the last line, and each text comes after the start.
expect() {
    local output text
    output=$("$game" <<<"$2" | tail -n +10)
    for text in "${@:4}"; do
        grep -qF -- "$text" <<<"$output" || fail "$1" "$text" "$output"
    done
    [[ ${output##*$'\n'} == "at $3" ]] || fail "$1" "at $3" "$output"
}

fail() {
    printf 'FAILED: %s: expected "%s" in\n%s\n' "$@" >&2
    exit 1
}

waits() { printf '.%.0s' $(seq "$1"); }

# Tiles are 40 apart, and a turn's walk is one tile. The player's feet are 16 below its middle.
expect "bodies fall to the floor" .. "40, 244 on rock" "#        c   ####"
expect "a jump rises, and lands" .w "40, 192 on nothing"
expect "there is no jump in the air" .ww. "40, 244 on rock"
expect "a slope is climbed at full level speed" .dd "120, 212 on a slope"
expect "nothing creeps down a slope" ".dd$(waits 50)" "120, 212 on a slope"
expect "the player keeps to a slope going down" .dddd "200, 212 on a slope"
expect "stairs are walked up" .dddddd "280, 204 on stairs"

at_cliff=.ddddddddddd
on_crate=${at_cliff}wd.
on_lift=${on_crate}wdd$(waits 11)d
on_shelf=${on_lift}......dddd
on_lower_shelf=${on_shelf}s.

expect "the crate is pushed to the cliff" $at_cliff "456, 204 on rock, by a wall" "@c####"
expect "a crate can be stood on" $on_crate "488, 172 on a crate, by a wall"
expect "the cliff is too high without the crate" .dddddddwddddwd.. "488, 204 on rock, by a wall"
expect "the cliff is climbed from the crate" "${on_crate}wd" "528, 124 on rock"
expect "the lift carries the player up" "$on_lift......." "608, 44 on the lift"
expect "and down" "$on_lift$(waits 12)" "608, 76 on the lift, by a wall"
expect "a jump takes the lift's speed along" "$on_lift...w" "608, 38 on nothing"
expect "a shelf holds the player" "$on_shelf...." "758, 44 on a shelf"
expect "the player drops through one shelf" "$on_lower_shelf" "758, 84 on a shelf"

under_shelf=$on_lower_shelf......s
expect "and through the next" "$under_shelf." "758, 124 on rock"
expect "a jump passes up through a shelf" "$under_shelf.w.." "758, 84 on a shelf"
# Were the rise not ended, the head would still be against the ceiling, at 116.
expect "a ceiling ends a jump" "${under_shelf}dw" "798, 119 on nothing"

expect "the enemy patrols" "$(waits 30)" "40, 244 on rock" "tick 26: the enemy turns at a ledge" \
    "tick 131: the enemy turns at a wall" "tick 236: the enemy turns at a ledge"
expect "the enemy catches the player" "${under_shelf}dddd" "818, 124 on rock, by a wall" "you are caught"
expect "the game can be won" "$on_lower_shelf$(waits 26)sddddwddd" "1028, 124 on rock" "you win"

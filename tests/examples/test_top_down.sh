#!/usr/bin/env bash
# Plays examples/top_down.c by its keys, and checks its news and its last picture.
set -euo pipefail

game=$1

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Leaves out the picture that the game starts with.
play() { "$game" <<<"$1" | tail -n +7; }

# expect WHAT KEYS NEWS [ROW...]: the news is all of it, and each row is part of the picture.
expect() {
    local output news row
    output=$(play "$2")
    news=$(sed -n 's/^tick [0-9]*: //p' <<<"$output" | paste -sd ,)
    [[ $news == "$3" ]] || fail "$1: expected \"$3\" but got"$'\n'"$output"
    for row in "${@:4}"; do
        grep -qF -- "$row" <<<"$output" || fail "$1: \"$row\" is not in"$'\n'"$output"
    done
}

to_door=ddddsd
shoot="the door opens,an enemy is shot"

expect "an enemy cannot push a crate" ................ "" "#c####" "#e####"
expect "the player can" dd "" "#  @c_#"
expect "the shut door stops the player" sddddddd "" "#    @D>>>"
expect "a pushed crate presses the plate" dddd "the door opens" "#      >>>"
expect "the door shuts when the plate is left" sddddws.dd "the door opens,the door closes" "#    @D>>>"
expect "the belt carries a player who waits" "${to_door}d....." "the door opens" "#      >>@ "
expect "a crate stops a bullet, and stays" ff "" "#@ c _#"
expect "an enemy catches the player" "${to_door}ddddddddd" "the door opens,you are caught"
expect "the crusher crushes" "${to_door}fddd..d........" "$shoot,you are crushed"
expect "the game can be won" "${to_door}fddddddddddd" "$shoot,you win"

expect "a rollback revives the enemy" "${to_door}fu" "$shoot" "eX#"
expect "a rollback takes the crate off the plate" dddud "the door opens,the door opens"

# Each turn is first played wrongly, and then taken back.
keys=${to_door}fddddddddddd
wavering=""
for ((i = 0; i < ${#keys}; i++)); do
    wavering+=au${keys:i:1}
done
[[ $(play "$wavering" | tail -n 7) == "$(play "$keys" | tail -n 7)" ]] ||
    fail "a game with rollbacks ends otherwise than one without"

#!/usr/bin/env bash
# `shove run --record` and `shove replay`, with no window and in one.
source "$(dirname "$0")/window.sh"
root=$PWD
cd "$work"

refuses() {
    local status=0
    "$shove" "${@:3}" >/dev/null 2>said || status=$?
    if ((status != $1)) || ! grep -qF -- "$2" said; then
        fail "shove ${*:3} gave $status: $(<said)"
    fi
}

# agrees SCENE KEYS: at every tick, the recording has each body and event where the game has them.
agrees() {
    "$shove" run "$1" --keys "$2" --trace --record take.shvr >played
    "$shove" replay take.shvr --trace >replayed 2>said
    [[ ! -s said ]] || fail "a whole recording got a notice: $(<said)"
    "$shove" run "$1" --keys "" >start
    python3 "$root/tests/e2e/same_trace.py" start played replayed || fail "$1 differs after $2"
}

for scene in demo shapes concave weight machines platforms; do
    agrees "$scene" "right:70 up+e:30 space left+down:50 tab 1 right+up:40 z:25 m right:30 n down:20 r right:9 z:12"
done
agrees swarm "right:20 space wait:10"

echo "A file that is cut short says so, and others are refused"
"$shove" run train --keys right:200 --record train.shvr >/dev/null
head -c -900 train.shvr >cut.shvr
"$shove" replay cut.shvr --trace >lines 2>said
grep -qF "cut.shvr: The recording is cut short after step $(wc -l <lines)." said || fail "$(<said)"
refuses 1 "none.shvr" replay none.shvr --trace
refuses 1 "neither a recording" replay start --trace
refuses 1 "plain file" replay - --trace
refuses 1 "has 200 steps" replay train.shvr --step 201 --save test
refuses 1 "no step 201" render train.shvr --step 201 -o bad.png
refuses 1 "no body 99" render train.shvr --body 99 -o bad.png
refuses 2 "--step takes" replay train.shvr --step -1
refuses 2 "needs --step" replay train.shvr --save test
refuses 2 "goes with a recording" render demo --body 1 -o bad.png
refuses 1 "no/folder" run demo --keys right:5 --record no/folder
refuses 1 "/dev/full" run demo --keys right:5 --record /dev/full

echo "A step is drawn, and so is a save of release 1.1"
for step in 0 100 200; do
    "$shove" render train.shvr --step $step --body 22 --size 512x320 -o - | cksum
done >sums
"$shove" render "$root/tests/release/files/1.1/crowd.save" --size 512x320 -o - | cksum >>sums
[[ -z $(sort sums | uniq -d) ]] || fail "different steps gave the same picture"

echo "A saved step is a test that passes, and fails once it is changed"
cmake -DFOLDER="$work/shove" -P "$root/cmake/Amalgamate.cmake"
cc -c -O0 shove/shove.c
passes() { cc -Wall -Wextra -Werror -I. "$1.c" shove.o -lm -o step && ./step "$2.save" >/dev/null; }
"$shove" run shapes --keys "right:40 tab right+e:9" --record shapes.shvr >/dev/null
for take in "shapes.shvr --step 0" "shapes.shvr --step 45" "take.shvr --step 30"; do
    read -ra words <<<"$take"
    "$shove" replay "${words[@]}" --save test
    passes test test || fail "the test of $take fails"
done
sed '0,/\.by = {/s//.by = {9 + /' test.c >changed.c
! passes changed test || fail "a changed test still passes"

echo "The window"
start_game replay train.shvr
wait_for "the first step" title_has "train.shvr · Step 1 of 200"
press Right shift+Right bracketright Left
wait_for "the keys" title_has "Step 71 of"
drag 400 650 1270 650
wait_for "the timeline" title_has "Step 200 of"
press Tab
wait_for "the player" title_has "Body 22"
wait_for "the chain" pixel_is 520 302 ff7eb0
press i
wait_for "the inspector" title_has Inspector
press ctrl+c Escape
wait_for "the way back" title_lacks Inspector
timeout 20 xclip -o -selection clipboard | "$shove" collide | jq -e '.distance == -4' >/dev/null ||
    fail "the copied pair is not the contact's"
click 520 355
wait_for "a click" title_has "Body 0"
press s s
wait_for "two tests" test -s train-step-200-2.c
passes train-step-200 train-step-200 || fail "the window's test fails"
"$shove" run train --keys right:90 --record train.shvr >/dev/null
press r l
wait_for "the new file, in Korean" title_has "스텝 90 / 90"
press space
wait_for "the play" title_lacks 스텝
wait_for "its end" title_has "스텝 90 / 90"
stop_game

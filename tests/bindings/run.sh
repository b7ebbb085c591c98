#!/usr/bin/env bash
# Usage: tests/bindings/run.sh SHOVE FOLDER. Tests what ./dev bindings wrote in FOLDER, from outside
# the checkout.
folder=$(realpath "$2")
source "$(dirname "$0")/install.sh"
source "$(dirname "$0")/../e2e/window.sh"
cd "$work"
lua_in() { LUA_PATH="$1/?.lua;;" "${@:2}"; }
busted=(luajit "$(command -v busted)" "$here/api_spec.lua" "$here/random_spec.lua")
unittest=(-m unittest discover --start-directory "$here")

echo "The wheel, the source distribution and a git address all install"
new_python wheel "$folder"/libshove-*-abi3-*.whl
CFLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all" \
    new_python checked "$folder"/libshove-*.tar.gz &
checked_python=$!
new_python cloned "git+file://$root"
wait $checked_python

echo "Both record the very bytes that C does"
build_chase "$work/chase"
./chase 120 300 c.shvr >/dev/null
for python in wheel cloned; do
    $python/bin/python "$here/chase/chase.py" 120 300 $python.shvr >/dev/null
    cmp c.shvr $python.shvr
done
lua_in "$folder/lua" luajit "$here/chase/main.lua" 120 300 lua.shvr >/dev/null
cmp c.shvr lua.shvr
[[ $("$shove" replay c.shvr --trace | wc -l) == 300 ]] || fail "the recording is not whole"

echo "The test suites, plain and under ASan"
wheel/bin/python "${unittest[@]}"
lua_in "$folder/lua" "${busted[@]}"
CFLAGS="-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all" \
    "$root/bindings/build.sh" checked lua
checked=(env LD_PRELOAD="$(cc -print-file-name=libasan.so)" ASAN_OPTIONS=detect_leaks=0)
"${checked[@]}" PYTHONMALLOC=malloc checked/bin/python "${unittest[@]}"
lua_in checked/lua "${checked[@]}" "${busted[@]}"

echo "The Windows library has all that the Linux one has, and needs only the system's"
x86_64-w64-mingw32-objdump -p "$folder/lua/shove/shove.dll" >dll
for name in $(nm --dynamic --defined-only --just-symbols "$folder/lua/shove/libshove.so"); do
    grep -qE "\] $name\$" dll || fail "shove.dll lacks $name"
done
if grep "DLL Name" dll | grep -viE "kernel32|msvcrt"; then
    fail "shove.dll needs another library"
fi

echo "The first example on each page of the manual runs"
first_block() { awk '/^```/ { if (++fences == 2) exit; next } fences == 1' "$root/docs/$1.md"; }
first_block python | wheel/bin/python | grep "^hit " >hits || fail "that of Python"
first_block lua | lua_in "$folder/lua" luajit - | grep "^hit" >hits || fail "that of Lua"

# plays TITLE COMMAND...: walks right for two coins, with the lines on, and records it.
plays() {
    "${@:2}" "$work/game.shvr" >game.log 2>&1 &
    game_pid=$!
    wait_for "the window of $1" has_opened "$1"
    xdotool windowfocus --sync "$window" key F1 keydown Right
    wait_for "the coins and the lines" has_coins_and_lines
    xdotool keyup Right key Escape
    wait "$game_pid" || fail "$1 failed"
    game_pid=
    window=
    "$shove" replay game.shvr --trace >trace 2>said
    [[ ! -s said ]] || fail "$(<said)"
    grep -q '"enter"' trace || fail "the recording of $1 has no coin"
}
has_opened() {
    ! game_has_ended || fail "$1 ended early"
    window=$(xdotool search --onlyvisible --pid "$game_pid") && title_has "$1: 0 of"
}
has_coins_and_lines() { [[ $(title) =~ :\ [2-9]\ of.*with\ lines ]]; }

echo "The examples are played in a window, the crowd from a folder and from an archive"
start_screen
export SDL_AUDIODRIVER=dummy ALSOFT_DRIVERS=null
plays Platformer wheel/bin/python "$root/examples/platformer.py"
cp -r "$root/examples/crowd" crowd
cp -r "$folder"/lua/. crowd
plays Crowd love crowd
(cd crowd && /usr/bin/python3 -m zipfile --create ../crowd.love ./*)
plays Crowd love crowd.love

#!/usr/bin/env bash
# Usage: tests/windows/run.sh ZIP NATIVE_SHOVE [TEST...]
#
# Unpacks the zip and runs the tests beside this script under wine, in a prefix of their own.
set -euo pipefail

zip=$(realpath "$1")
native=$(realpath "$2")
tests=("${@:3}")
((${#tests[@]} > 0)) || tests=(tests/windows/test_*.sh)

home=$(mktemp -d)
export WINEPREFIX=$home/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# No download of Mono or Gecko, no entry in the user's menus, and no debugger after a crash.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
unset DISPLAY WAYLAND_DISPLAY LANG LANGUAGE

stop_wine() {
    wineserver --kill || true
    wineserver --wait
}
trap 'stop_wine; rm -rf "$home"' EXIT

mkdir "$home/게임 폴더"
(cd "$home/게임 폴더" && cmake -E tar xf "$zip")
package=$(echo "$home/게임 폴더"/*)
programs=$(dirname "$zip")/ports/windows
export package programs

timeout 600 wineboot --init 2>"$home/log" || { cat "$home/log" && exit 1; }
wineserver --wait
for test in "${tests[@]}"; do
    echo "== $test"
    bash "$test" "$native"
    stop_wine # since it keeps the display that it first saw
done
echo "the tests under wine passed"

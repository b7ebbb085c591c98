# shellcheck shell=bash
# What the tests beside it share. run.sh has made the wine prefix, and unpacked the zip in $package.
#
#   $1 is the native executable, to compare with
#   shove ARGS...   runs shove.exe
# shellcheck source=../e2e/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/../e2e/window.sh"

root=$PWD
native=$shove
exe=${package:?run.sh runs this test}/shove.exe
unset SDL_VIDEODRIVER
export root native
cd "$work" || exit

shove() { timeout 240 wine "$exe" "$@"; }

# Wine's own services take seconds to start, and would do so for each command.
keep_wine_running() {
    wineserver --persistent
    timeout 240 wine cmd /c exit </dev/null >/dev/null 2>&1
}

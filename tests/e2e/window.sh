# shellcheck shell=bash
# Drives the real window on a private Xvfb screen. Source it from a test whose $1 is the executable.
#
#   start_game ARGS...    runs `shove ARGS...`, and waits for its first frame
#   stop_game             quits by Ctrl+Q, and fails unless it exits with 0
#   press KEY...          taps keys, by xdotool's names: r F1 Escape ctrl+v
#   hold KEY, release KEY
#   step_keys KEYS        plays KEYS exactly, a tick at a time, and leaves the game paused
#   click X Y, drag X Y X Y
#   wait_for WHAT COMMAND...   retries the command until it succeeds, or fails the test
#   title_has TEXT, title_lacks TEXT   the title names the scene and what is open: Inspector, Paused
#   pixel X Y             prints the screen's colour there, as rrggbb
#   pixel_is X Y RRGGBB
#   region X Y W H        prints a checksum of that part of the screen
#   screenshot FILE       presses F12, and moves the picture to FILE
#   fail MESSAGE
#
# The window fills the screen, so their coordinates agree. $work is a scratch folder, and
# $preferences is the game's own folder inside it.

set -euo pipefail

shove=$(realpath "$1")
work=$(mktemp -d)
preferences=$work/data/shove
screen_width=1280
screen_height=720
game_pid=
screen_pid=
window=

export XDG_DATA_HOME=$work/data SDL_VIDEODRIVER=x11 LC_ALL=C.UTF-8
unset LANGUAGE WAYLAND_DISPLAY
# Xlib and D-Bus keep memory until exit. The tests of `render` and tests/ui check ours for leaks.
window_asan_options=${ASAN_OPTIONS:+$ASAN_OPTIONS:}detect_leaks=0

clean_up() {
    if [[ -n $game_pid ]]; then
        kill -KILL "$game_pid" 2>/dev/null || true
    fi
    if [[ -n $screen_pid ]]; then
        kill "$screen_pid" 2>/dev/null || true
        wait "$screen_pid" 2>/dev/null || true
    fi
    rm -rf "$work"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    if [[ -n $window ]]; then
        echo "The window's title: $(title)" >&2
    fi
    cat "$work/game.log" >&2 2>/dev/null || true
    exit 1
}

wait_for() {
    local what=$1 deadline=$((SECONDS + ${SHOVE_TEST_PATIENCE:-60}))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for $what"
        sleep 0.03
    done
}

start_screen() {
    Xvfb -displayfd 3 -screen 0 "${screen_width}x${screen_height}x24" -fbdir "$work" \
        -nolisten tcp -noreset -nocursor 3>"$work/display" 2>"$work/screen.log" &
    screen_pid=$!
    wait_for "Xvfb" test -s "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
}

title() { xdotool getwindowname "$window" 2>/dev/null; }
title_has() { [[ $(title) == *"$1"* ]]; }
title_lacks() { [[ $(title) == shove* && $(title) != *"$1"* ]]; }
game_has_ended() { ! kill -0 "$game_pid" 2>/dev/null; }

find_window() {
    ! game_has_ended || fail "the game ended early"
    window=$(xdotool search --onlyvisible --class shove 2>/dev/null) && title_has "shove · "
}

start_game() {
    [[ -n $screen_pid ]] || start_screen
    ASAN_OPTIONS=$window_asan_options "$shove" "$@" 2>"$work/game.log" &
    game_pid=$!
    wait_for "the window" find_window
    xdotool windowfocus --sync "$window"
}

wait_for_exit() {
    wait_for "the game to end" game_has_ended
    window=
    wait "$game_pid" || fail "the game exited with $?"
    game_pid=
}

stop_game() {
    press ctrl+q
    wait_for_exit
}

press() { xdotool key "$@"; }
hold() { xdotool keydown "$@"; }
release() { xdotool keyup "$@"; }
click() { xdotool mousemove "$1" "$2" click 1; }
drag() { xdotool mousemove "$1" "$2" mousedown 1 mousemove "$3" "$4" mouseup 1; }

x_name() {
    case $1 in
    left | right | up | down | tab) echo "${1^}" ;;
    *) echo "$1" ;;
    esac
}

step_keys() {
    local word name names
    title_has Paused || press p
    for word in $1; do
        names=()
        for name in $(tr + ' ' <<<"${word%:*}"); do
            [[ $name == wait ]] || names+=("$(x_name "$name")")
        done
        ((${#names[@]} == 0)) || hold "${names[@]}"
        [[ $word != *:* ]] || xdotool key --delay 0 --repeat "${word#*:}" --repeat-delay 1 period
        ((${#names[@]} == 0)) || release "${names[@]}"
    done
    wait_for "the pause" title_has Paused
}

# Xvfb keeps the screen in a file: a header, then four bytes a pixel.
pixel_offset() {
    echo $(($(stat -c %s "$work/Xvfb_screen0") - 4 * ((screen_height - $2) * screen_width - $1)))
}

# Prints W colours from X, Y rightward, one a line.
pixels() {
    od -An -v -tx4 -w4 -j "$(pixel_offset "$1" "$2")" -N $((4 * $3)) "$work/Xvfb_screen0" | cut -c 4-
}

pixel() { pixels "$1" "$2" 1; }
pixel_is() { [[ $(pixel "$1" "$2") == "$3" ]]; }

region() {
    od -An -v -tx4 -w$((4 * screen_width)) -j "$(pixel_offset 0 "$2")" -N $((4 * screen_width * $4)) \
        "$work/Xvfb_screen0" | cut -c $((9 * $1 + 1))-$((9 * ($1 + $3))) | cksum
}

has_screenshot() { compgen -G "$preferences/screenshot-*.png" >/dev/null; }

screenshot() {
    press F12
    wait_for "a screenshot" has_screenshot
    mv "$preferences"/screenshot-*.png "$1"
}

# shellcheck shell=bash
# Shared by the tests that use shove as a stranger would: from a copy, outside the checkout.

set -euo pipefail

checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect_same WHAT EXPECTED ACTUAL
expect_same() {
    [[ $2 == "$3" ]] || fail "$1: expected"$'\n'"$2"$'\n'"but got"$'\n'"$3"
}

abi_version() { sed -nE 's/^set\(abi_version ([0-9]+)\)$/\1/p' "$checkout/CMakeLists.txt"; }

copy_sources() {
    mkdir -p "$1/docs"
    cp -r "$checkout"/{CMakeLists.txt,LICENSE,assets,cmake,examples,include,packaging,src} "$1"
    cp -r "$checkout/docs/examples" "$1/docs"
}

amalgamate() { cmake -DFOLDER="$1" -P "$checkout/cmake/Amalgamate.cmake"; }

# shellcheck disable=SC2034 # used by the scripts that source this one
strict=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)

# declared_functions HEADER...
declared_functions() {
    cat "$@" | tr '\n' ' ' | grep -oE 'SHV_API [a-z][^(;]*\(' | grep -oE 'shv_\w+\($' |
        tr -d '(' | sort
}

defined_symbols() {
    nm --defined-only --extern-only --format=just-symbols "$@" | sort
}

copy_games() { cp "$checkout"/examples/{top_down,platformer}.c "$1"; }

# expect_games_play FOLDER plays the example games that were built there.
expect_games_play() {
    local script
    for script in "$checkout"/tests/examples/test_*.sh; do
        bash "$script" "$1/top_down" "$1/platformer"
    done
}

# Makes CMake fail if anything looks for one of the game's dependencies.
# shellcheck disable=SC2034 # used by the scripts that source this one
no_dependencies=(--no-warn-unused-cli -DCMAKE_DISABLE_FIND_PACKAGE_{SDL2,SDL2_ttf,PkgConfig}"=ON")

# first_block PAGE LANGUAGE prints the first such code block at or after the page's first C block.
first_block() {
    awk -v fence="\`\`\`$2" '
        $0 == "```c" { reached = 1 }
        inside && $0 == "```" { exit }
        inside { print }
        reached && $0 == fence { inside = 1 }' "$checkout/$1"
}

# expect_output_of PAGE COMMAND... runs an example, which must print what its page says it does.
expect_output_of() {
    local expected actual
    expected=$(first_block "$1" text)
    [[ -n $expected ]] || fail "$1 gives no output for its example"
    actual=$("${@:2}")
    expect_same "the example in $1" "$expected" "$actual"
}

# write_project FOLDER COMMAND makes a project of the manual's game loop and the example games.
# It gets libshove by the manual's CMake block that holds COMMAND.
write_project() {
    local game
    mkdir "$1"
    first_block docs/library.md c >"$1/main.c"
    copy_games "$1"
    {
        echo 'cmake_minimum_required(VERSION 3.21)'
        echo 'project(game LANGUAGES C)'
        echo 'add_executable(game main.c)'
        awk -v command="$2" '
            $0 == "```" && inside && index(block, command) { printf "%s", block; exit }
            /^```/ { inside = $0 == "```cmake"; block = ""; next }
            { block = block $0 "\n" }' "$checkout/docs/library.md"
        for game in top_down platformer; do
            echo "add_executable($game $game.c)"
            echo "target_link_libraries($game PRIVATE shove::shove)"
        done
    } >"$1/CMakeLists.txt"
}

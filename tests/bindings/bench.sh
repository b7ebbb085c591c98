#!/usr/bin/env bash
# Usage: tests/bindings/bench.sh FOLDER [PYTHON]. Times 1,000 chasers through the bindings that
# ./dev bindings wrote in FOLDER, beside C, love.physics and, if that PYTHON has it, pymunk.
source "$(dirname "$0")/install.sh"
folder=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

new_python "$work/python" "$folder"/*.whl
build_chase "$work/chase"
cp -r "$here/chase" "$work/game"
cp -r "$folder"/lua/. "$work/game"

export SDL_VIDEODRIVER=dummy
size=(1000 600)
for _ in 1 2 3 4 5; do
    echo "C $("$work/chase" "${size[@]}")"
    echo "Python $("$work/python/bin/python" "$here/chase/chase.py" "${size[@]}")"
    [[ -z ${2-} ]] || echo "pymunk $("$2" "$here/chase/chase.py" "${size[@]}" pymunk)"
    echo "Lua $(love "$work/game" "${size[@]}")"
    echo "love.physics $(love "$work/game" "${size[@]}" love.physics)"
done | sort -k2 -n | awk '
    !($1 in best) { best[$1] = $2; order[count++] = $1 }
    END {
        for (i = 0; i < count; i++) {
            printf "%-13s %7.3f ms a tick, %5.2f times C\n", order[i], best[order[i]],
                best[order[i]] / best["C"]
        }
    }'

#!/usr/bin/env bash
# No call into the library, built as the project builds it, can need over 32 KB of stack.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for type in Release Debug; do
    cmake -S . -B "$work/$type" -DSHOVE_GAME=OFF -DCMAKE_BUILD_TYPE=$type -DCMAKE_C_COMPILER=gcc \
        -DCMAKE_C_FLAGS=-fcallgraph-info=su >/dev/null
    cmake --build "$work/$type" >/dev/null
    mapfile -t graphs < <(find "$work/$type" -name '*.ci' -path '*/shove.dir/*')
    python3 tests/golden/deepest_call.py 32768 "${graphs[@]}"
done

#!/usr/bin/env bash
# When SDL cannot start, the game passes on its reason.
set -euo pipefail

status=0
said=$(ASAN_OPTIONS=detect_leaks=0 SDL_VIDEODRIVER=nonesuch "$1" 2>&1) || status=$?
echo "$said"
[[ $status == 1 && $said == *"no display"*"nonesuch not available"* ]]

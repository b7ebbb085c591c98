#!/usr/bin/env bash
# The recording that release 1.2.0 wrote shows the same.
# shellcheck source=output.sh
source "$(dirname "$0")/output.sh"

succeeds replay "$files/1.2/machines.shvr" --trace
satisfies 'length == 48 and (map(.bodies | length) | add) == 384 and (map(.events | length) | add) == 9'
satisfies '.[47].bodies[5] | .id == 6 and .position == [215.1392303450648, 46.9463468971913]'
satisfies '.[47].bodies[7] | .id == 17 and .position == [-352, -40] and .angle == 30'

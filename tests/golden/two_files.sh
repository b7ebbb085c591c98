#!/usr/bin/env bash
# two_files.sh RUNS COMPILER FLAG...: with these flags, the two files give the golden bits.
source "$(dirname "$0")/common.sh"

amalgamate shove
check_two_files "$@"

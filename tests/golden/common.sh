# shellcheck shell=bash
# Shared by the scripts that check the golden hashes in builds of their own.

# shellcheck source=../install/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../install/common.sh"

# Writes a user's function that begs the linker to inline the library, under the user's flags.
write_caller() {
    cat >caller.c <<'END'
#include <shove/shove.h>

__attribute__((used, flatten)) static shv_vec2 place(double angle, shv_vec2 point) {
    return shv_pose_apply(shv_pose_at(0, 0, angle), point);
}
END
}

# A fused multiply-add on a path that no golden run takes would still change somebody's bits.
# expect_nothing_fused FILE [OBJDUMP]
expect_nothing_fused() {
    "${2-objdump}" --disassemble --no-show-raw-insn "$1" >listing.txt
    expect_same "fused instructions in $1" "" \
        "$(grep -E '\s(v?fn?m(add|sub)|fc?ml[as]\s)' listing.txt | head)"
}

# check_two_files RUNS COMPILER FLAG... compiles the two files as a user would, and links them to
# RUNS, which is the archive of the golden program.
check_two_files() {
    local runs=$1 compiler=("${@:2}" "${strict[@]}")
    write_caller
    "${compiler[@]}" -c shove/shove.c
    "${compiler[@]}" -I. -c caller.c
    "${compiler[@]}" caller.o shove.o "$runs" -lm -o golden
    expect_nothing_fused golden
    ./golden
}

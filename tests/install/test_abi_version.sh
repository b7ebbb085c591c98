#!/usr/bin/env bash
# A program that was linked to libshove.so.N breaks if a public struct changes size under it.
# struct_sizes/N.txt holds the sizes that N stands for, on x86-64.
source "$(dirname "$0")/common.sh"

# The compiler works the sizes out and nothing is run, so this holds on any machine.
struct_sizes() {
    {
        echo '#include <shove/shove.h>'
        sed -nE 's/^typedef (struct|union) (shv_\w+) \{.*/const int size_\2 = sizeof(\2);/p' \
            "$checkout"/include/shove/*.h
    } | clang --target=x86_64-linux-gnu -ffreestanding -I"$checkout/include" -xc -S -emit-llvm -o - - |
        sed -nE 's/^@size_(\w+) = .* i32 ([0-9]+),.*/\1 \2/p' | LC_ALL=C sort
}

record=tests/install/struct_sizes/$(abi_version).txt
sizes=$(struct_sizes)
[[ -f $checkout/$record ]] || fail "write these sizes in $record:"$'\n'"$sizes"

changed=$(LC_ALL=C comm -23 "$checkout/$record" - <<<"$sizes")
[[ -z $changed ]] ||
    fail "these structs have changed size, so raise abi_version in CMakeLists.txt:"$'\n'"$changed"
expect_same "a new struct needs a line in $record" "$(<"$checkout/$record")" "$sizes"

#!/usr/bin/env bash
# names.txt lists every function, macro and enum value that has been released. Each must be put to
# use by a test of behaviour: one in a comment, or in test_declarations.c alone, does not count.
set -euo pipefail
cd "$(dirname "$0")"

words_in_code() {
    find . -name '*.[ch]' ! -name test_declarations.c -exec gcc -fpreprocessed -dD -E -P {} + |
        grep -oE '\w+'
}

unused=$(comm -23 <(sort names.txt) <(words_in_code | sort -u))
if [[ -n $unused ]]; then
    echo "FAILED: no test uses"$'\n'"$unused" >&2
    exit 1
fi

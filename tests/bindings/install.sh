# shellcheck shell=bash
# Source it for functions that use the bindings as a user does.
set -euo pipefail

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
root=$(realpath "$here/../..")
export PYTHONDONTWRITEBYTECODE=1

# new_python FOLDER PACKAGE. Debian's cffi and setuptools stand in for a package index.
new_python() {
    /usr/bin/python3 -m venv --system-site-packages --without-pip "$1"
    "$1/bin/python" -m pip install --quiet --no-index --no-build-isolation --no-cache-dir "$2"
}

# build_chase FILE, from the same C as the bindings and with their flags.
build_chase() {
    (cd "$root/bindings" && /usr/bin/python3 -c 'import sources; print(sources.one_file())') >"$1.c"
    cc -std=c17 -O3 -ffp-contract=off -I"$root/include" -I"$root/src" -I"$root/bindings" "$1.c" \
        "$here/chase/chase.c" -lm -o "$1"
}

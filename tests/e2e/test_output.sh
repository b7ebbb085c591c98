#!/usr/bin/env bash
# A name that stands for an open stream is written as the shell opened it, and never replaced.
set -euo pipefail

shove=$(realpath "$1")
pair=$PWD/docs/examples/overlap.json
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

draw() { "$shove" explain "$pair" --svg "$@"; }
log_is() { cat "${@:2}" | cmp -s - log || fail "$1"; }

draw figure.svg
"$shove" explain "$pair" --json >steps.json
echo "an earlier line" >line
ln -s /dev/stdout link

for name in - /dev/stdout /dev/fd/1 /proc/self/fd/1 link; do
    cp line log
    draw "$name" >>log
    log_is "--svg $name did not append" line figure.svg
    {
        cat line
        draw "$name" --json
        cat line
    } >log
    log_is "--svg $name did not keep its place in the output" line figure.svg steps.json line
    draw "$name" | cmp - figure.svg || fail "--svg $name did not reach a pipe"
done

cp line log
exec 8>>log
draw /dev/stderr 2>&8
draw /dev/fd/7 7>>log
draw "/proc/$$/fd/8"
log_is "another descriptor did not append" line figure.svg figure.svg figure.svg

cp line log
! draw /dev/stdin <log 2>/dev/null || fail "a stream that is open for reading took a figure"
log_is "a stream that is open for reading was changed" line
! draw - >/dev/full 2>/dev/null || fail "a full disk passed for success"

"$shove" render demo --size 200x200 -o picture.png
"$shove" render demo --size 200x200 -o - >>log
log_is "-o - did not append" line picture.png
[[ ! -e - ]] || fail "a file named - was made"

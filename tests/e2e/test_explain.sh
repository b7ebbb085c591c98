#!/usr/bin/env bash
# shove explain, and the verdicts that it shares with shove collide.
set -euo pipefail

shove=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LC_ALL=C.UTF-8
unset LANGUAGE

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# holds WHAT FILE FILTER [JQ OPTION...]
holds() { jq -e "${@:4}" "$3" "$2" >/dev/null || fail "$1"; }

# refuses CODE WORDS ARGUMENT...
refuses() {
    local code=0
    "$shove" explain "${@:3}" >"$work/out" 2>"$work/err" || code=$?
    [[ $code == "$1" && ! -s $work/out ]] || fail "explain ${*:3} exited with $code"
    grep -qF -- "$2" "$work/err" || fail "explain ${*:3} said: $(<"$work/err")"
}

squares() {
    echo '{"a": {"shape": "box", "size": [40, 40]},' \
        '"b": {"shape": "box", "size": [40, 40], "position": ['"$1"', 10]}, "claim": '"$2"'}'
}

for pair in docs/examples/*.json; do
    "$shove" explain "$pair" --json --svg "$work/figure.svg" >"$work/steps.json"
    answer=$("$shove" collide "$pair" --method gjk)
    # shellcheck disable=SC2016 # $answer is jq's
    holds "$pair: collide's answer" "$work/steps.json" 'del(.steps, .whole) == $answer' \
        --argjson answer "$answer"
    holds "$pair: a - b" "$work/steps.json" \
        'all(.steps[]; (.support_a[0] - .support_b[0] - .point[0] | fabs) < 1e-9)'
    holds "$pair: the bounds meet" "$work/steps.json" \
        '.steps[-1] | .stop and (.upper - .lower | fabs) < 1e-9'
    holds "$pair: the last step gives the distance" "$work/steps.json" \
        '(.whole // .steps[-1]).upper - .distance | fabs < 1e-9'
    steps=$(jq '[.steps[], .whole // empty] | length' "$work/steps.json")
    [[ $(grep -c '<g id="step-' "$work/figure.svg") == "$steps" ]] || fail "$pair: a panel a step"
    [[ $("$shove" explain "$pair" | grep -cE '^(GJK|EPA|Arc|Curve|Radii|Whole) .*\) +[-0-9]') == "$steps" ]] ||
        fail "$pair: a row a step"
done

"$shove" explain docs/examples/concave.json --json >"$work/steps.json"
holds "the step to the whole shapes" "$work/steps.json" \
    '(has("exact") | not) and all(.steps[]; .kind != "whole") and (.whole | .kind == "whole" and .lands == "inside" and
        ([.parts_vector[], .point[] | round] == [0, 23, 15, 23]))'

while read -r verdict x claim; do
    squares "$x" "$claim" >"$work/claim.json"
    [[ $("$shove" explain "$work/claim.json" --json | jq -r .verdict) == "$verdict" ]] ||
        fail "explain: $claim is $verdict"
    [[ $("$shove" collide "$work/claim.json" | jq -r .verdict) == "$verdict" ]] ||
        fail "collide: $claim is $verdict"
done <<'END'
right 36 [4, 0]
right 41 null
reversed 36 [-4, 0]
not_shortest 36 [0, 30]
does_not_separate 36 [3, 0]
missed_hit 36 null
false_hit 41 [1, 0]
END

[[ $(squares 36 '[-4, 0]' | "$shove" explain -) == *"Claim (-4, 0): reversed"* ]] ||
    fail "the table's verdict, from standard input"
[[ $("$shove" explain "$work/claim.json" --lang ko) == *심플렉스* ]] || fail "--lang ko"

echo '{"a": {"shape": "circle", "radius": 1}, "b": {"shape": "circle", "radius": -1}}' >"$work/bad.json"
refuses 1 b.radius "$work/bad.json" --svg "$work/none.svg"
[[ ! -e $work/none.svg ]] || fail "a bad pair left a figure"
refuses 1 missing.json "$work/missing.json"
refuses 1 nowhere/figure.svg "$work/claim.json" --json --svg "$work/nowhere/figure.svg"
refuses 1 /dev/full "$work/claim.json" --svg /dev/full
refuses 2 PAIR.json
refuses 2 fr "$work/claim.json" --lang fr
if "$shove" explain "$work/claim.json" >/dev/full 2>/dev/null; then
    fail "a full disk passed for success"
fi

#!/usr/bin/env bash
# `shove check`, on right programs and on faulty ones.
set -euo pipefail

shove=$(realpath "$1")
root=$PWD
python=$(python3 -c 'import sys; print(sys.executable)')
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "line ${BASH_LINENO[-2]}: $*" >&2
    cat out err >&2
    exit 1
}

# check STATUS ARGUMENT... leaves the report in `out` and the messages in `err`.
check() {
    local status=0
    "$shove" check "${@:2}" >out 2>err || status=$?
    [[ $status == "$1" ]] || fail "shove check ${*:2} gave status $status, not $1"
}

says() { tr -s ' \n' ' ' <"$1" | grep -F -- "$2" >/dev/null || fail "$1 does not say: $2"; }
holds() { jq -es "$2" "$1" >/dev/null || fail "$1 does not satisfy: $2"; }

# finds BUG COUNT WORDS... Each failure must shrink to two triangles of small whole numbers.
finds() {
    check 1 --plain --count "$2" --save saved/here -- "$python" -S "$root/tests/e2e/faulty.py" "$1"
    for words in "${@:3}"; do says out "$words"; done
    ! grep -q "too few digits" out || fail "rounding is blamed"
    holds saved/here/failures.jsonl \
        'length > 0 and all(.[].a.points, .[].b.points; length == 3 and all(.[][]; . == floor and fabs < 20))'
}

is_judged() {
    "$shove" collide saved/here/failures.jsonl >verdicts
    holds verdicts "map(.verdict) == [\"$1\"]"
}

echo "Right programs"
cc "$root/examples/check_starter.c" -o starter -lm
sed 's/double/float/g; s/%lf/%f/g; s/%.17g/%.9g/g' "$root/examples/check_starter.c" >single.c
cc single.c -o single -lm
check 0 --save saved -- "$python" "$root/examples/check_starter.py"
says out "easy pairs passed 300 of 300 right"
[[ -f saved/failures.jsonl && ! -s saved/failures.jsonl ]] || fail "failures were saved"
check 0 --plain --count 5000 --seed 7 ./starter
check 0 --plain -- ./single
check 0 --plain -- sh -c 'tac | tac | ./starter | sed "s/$/\r\n/"'
check 0 --plain --count 1 -- sh -c './starter | tr -d "\n"'
check 0 --plain -- "$python" "$root/tests/e2e/faulty.py" yes_or_no
says out "no vector was checked"
check 0 --plain --count 10 -- sh -c './starter; exit 3'
says out "status 3"

echo "A plain print is an answer, and the Python starter needs nothing newer than 3.9"
sed 's/json.dumps(\(.*\)))$/\1)/' "$root/examples/check_starter.py" >prints.py
grep -q 'print(penetration' prints.py
check 0 -- "$python" prints.py
"$python" - "$root/examples/check_starter.py" <<'END'
import ast, sys
tree = ast.parse(open(sys.argv[1]).read(), feature_version=(3, 9))
# Before 3.10, `A | None` fails where an annotation is evaluated.
assert "from __future__ import annotations" in map(ast.unparse, tree.body)
END

echo "Other commands take the lines that check sends"
check 0 --count 20 -- sh -c "tee sent | '$python' prints.py"
check 0 --count 20 --plain -- sh -c "tee sent_plain | ./starter"
"$shove" collide sent >answers 2>err
[[ ! -s err ]] || fail "collide warned"
holds answers 'length == 20 and any(.hit) and any(.hit | not)'
"$shove" collide sent_plain | cmp - answers
cmp <("$shove" explain sent) <("$shove" explain sent_plain)

echo "The seed chooses the pairs"
for name in 5 5again 6; do
    check 0 --plain --count 20 --seed "${name%again}" -- sh -c "tee pairs$name | ./starter"
done
cmp -s pairs5 pairs5again || fail "one seed gave different pairs"
! cmp -s pairs5 pairs6 || fail "two seeds gave the same pairs"

echo "Wrong answers"
finds reversed 30 "The easy pairs FAILED" "move of A"
is_judged reversed
sed -n "s/.*echo '\(.*\)' | shove inspect -$/\1/p" out | cmp - saved/here/failures.jsonl
finds gives_up 200 "A missed hit"
is_judged missed_hit
finds one_edge 200 "A false hit"
is_judged false_hit
finds stops_early 30 "EPA stops"
is_judged does_not_separate
finds nan 10 "not finite" "The easy pairs passed" "The shapes are the same"
finds rubbish 10 "not an answer" "same shapes ?[2J"
check 1 --plain --count 10 -- "$python" -S "$root/tests/e2e/faulty.py" stale
says out "does not do this alone"

echo "Right answers that are badly printed"
check 1 --plain -- sh -c './starter | sed "s/null/[0, 0]/"'
says out "Print null for no hit"
for format in %.2f %.3g %.0f; do
    sed "s/%.17g/$format/g" "$root/examples/check_starter.c" >short.c
    cc short.c -o short -lm
    check 1 --plain -- ./short
    says out "too few digits"
    [[ $(grep -c 'Likely cause' out) == 1 ]] || fail "$format is blamed on something else"
done

echo "Programs that break down"
# The program does $1 if A has more than three corners in any pair, before it has printed anything.
breaks() {
    check 1 --plain --count 4 --save saved -- sh -c "cat >input; awk '\$1 > 3 { exit 1 }' input || { $1; }; ./starter <input"
    for words in "${@:2}"; do says out "$words"; done
    holds saved/failures.jsonl 'length == 1 and (.[0].a.points | length) == 4'
}
breaks 'kill -SEGV $$' "crashes" "signal 11"
breaks 'echo no way out >&2; exit 4' "status 4" "no way out"
breaks 'exit 0' "gives no answer"
breaks 'echo debugging' "prints too much" "It printed debugging"
check 1 --count 10 -- yes
says out "prints too much"
check 1 --count 10 -- sh -c 'yes | tr -d "\n"'
says out "prints too much"
check 1 --count 10 -- ./starter
says out "add --plain"
check 1 --plain --count 30 -- sh -c 'head -n 1 | ./starter'
says out "stops reading early"
# This one fails with no input too, but in another way.
check 1 --count 1 -- "$python" -c 'input(); 1 / 0'
says out "ZeroDivisionError"
# The first run answers, which spares the wait for a slow start.
check 1 --plain --count 1 -- sh -c '[ ! -e ran ] || sleep 600; touch ran; ./starter'
says out "hangs"

echo "Nothing is left behind"
wait_until() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.02
    done
}
all_ended() {
    local pid
    while read -r pid; do
        ! kill -0 "$pid" 2>/dev/null || return 1
    done <pids
}
# shellcheck disable=SC2016
family='echo $$ >>pids; sleep 600 & echo $! >>pids; setsid sleep 600 & echo $! >>pids'
check 0 --plain --count 10 -- sh -c "$family; ./starter"
all_ended || fail "a child outlived the check"
set -m # a job in the background would otherwise ignore SIGINT
for signal in INT KILL; do
    rm -f pids ready
    "$shove" check -- sh -c "$family; touch ready; wait" >out 2>err &
    wait_until test -e ready
    kill "-$signal" -- "-$!"
    wait "$!" 2>/dev/null || true
    wait_until all_ended
done
set +m

echo "Commands that cannot be started"
check 2 -- 'touch made; true'
says err "No shell"
echo 'touch made' >script
chmod +x script
check 2 -- ./script
says err "interpreter"
[[ ! -e made ]] || fail "a shell was run"
check 2 -- "$python" missing.py
says err "does not start"
says err "missing.py"
[[ ! -s out ]] || fail "pairs are blamed"
# shellcheck disable=SC2016
check 2 -- sh -c 'echo "build $$ failed"; echo "in line 3"; exit 1'
says err "It ended with status 1"
says err "in line 3"
# shellcheck disable=SC2016
check 2 -- sh -c 'kill -SEGV $$'
says err "signal 11"
check 2 -- starter
says err "Put ./"
check 2
says err "COMMAND is missing"
check 2 --count 0 -- ./starter
check 2 --seed -1 -- ./starter
check 2 --save script -- ./starter
says err "script: cannot use the folder"

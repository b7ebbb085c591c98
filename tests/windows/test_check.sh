#!/usr/bin/env bash
# `shove check` on Windows programs, right and faulty.
# shellcheck source=wine.sh
source "$(dirname "$0")/wine.sh"

# check STATUS ARGUMENT... leaves all that it printed in `out`.
check() {
    local status=0
    shove check "${@:2}" >out 2>&1 || status=$?
    [[ $status == "$1" ]] || fail "shove check ${*:2} gave status $status: $(<out)"
}

says() { tr -s ' \n' ' ' <out | grep -F -- "$1" >/dev/null || fail "it does not say $1: $(<out)"; }

# Its name is this test's own, so that it can be looked for.
subject=subject-$$.exe
running() { pgrep --count --full "^[^ ]*$subject " || true; }
none_is_left() { [[ $(running) == 0 ]]; }
both_run() { [[ $(running) == 2 ]]; }

keep_wine_running
mkdir "내 프로그램"
cp "${programs:?run.sh runs this test}/check_starter.exe" "내 프로그램/바른 답.exe"
cp "$programs/subject.exe" "$subject"

echo "A right program"
check 0 --plain --count 20000 --save '결과 폴더\안쪽' -- '내 프로그램\바른 답'
says "6000 of 6000 right"
[[ -f "결과 폴더/안쪽/failures.jsonl" ]] || fail "nothing was saved"

echo "Each word arrives as it was given"
# shellcheck disable=SC1003 # these backslashes are meant
words=('two words' '' 'say "hi"' 'end\' 'a b\' '\\"' '한글 낱말' '%PATH%' '*' 'a&b|c>d' $'a\ttab')
check 1 --count 1 -- "$subject" words "${words[@]}"
printf '[%s]\n' "${words[@]}" | diff - words.txt || fail "the words were changed"
says "with status -1"
says "the subject gives up"

echo "Programs that break down leave nothing behind"
breaks() {
    check 1 --count 1 -- "$subject" leave "$1"
    says "$2"
    rmdir has-left-a-copy
    wait_for "the subjects to end" none_is_left
}
breaks crash "by exception 0xC0000005 (access violation)"
breaks hang "hangs"
breaks flood "prints too much"

echo "Nor does a check that is killed"
wine "$exe" check -- "$subject" leave hang >out 2>&1 &
game_pid=$!
wait_for "the subjects to start" both_run
kill -KILL "$game_pid"
wait "$game_pid" 2>/dev/null || true
game_pid=
wait_for "the subjects to end" none_is_left

echo "The command that shows a failure works in cmd"
check 1 --count 1 -- "$subject" words
cp "$exe" .
sed -n 's/^  In cmd *\(.*\)inspect -$/@\1collide/p' out >show.bat
timeout 240 wine cmd /c show.bat | jq -e 'has("hit")' >/dev/null || fail "it fails: $(<show.bat)"

echo "Commands that cannot be started"
echo "echo ran >ran.txt" >script.bat
check 2 -- script.bat
says "put the script's interpreter before it"
[[ ! -e ran.txt ]] || fail "a shell ran"
check 2 -- "$subject hang"
says "No shell splits the command"

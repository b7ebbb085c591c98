#!/usr/bin/env bash
# The commands give on Windows the bytes that they give here.
# shellcheck source=wine.sh
source "$(dirname "$0")/wine.sh"

# same ARGUMENT... compares the output, the messages and the status. Standard input is `input`.
same() {
    local status=0 native_status=0
    shove "$@" <input >out 2>err || status=$?
    "$native" "$@" <input >native.out 2>native.err || native_status=$?
    [[ $status == "$native_status" ]] || fail "shove $* gave status $status, not $native_status"
    cmp out native.out || fail "the output of shove $* differs"
    cmp err native.err || fail "the messages of shove $* differ: $(<err)"
}

keep_wine_running
: >input

echo "The zip needs no DLL but the system's, and has its licences"
x86_64-w64-mingw32-objdump -p "$exe" | sed -n 's/.*DLL Name: //p' >needed
grep -qi kernel32 needed || fail "its DLLs could not be listed"
! grep -iE '^(lib|sdl)' needed || fail "it needs: $(<needed)"
for licence in shove SDL2 SDL2_ttf FreeType jansson NanumGothic MinGW-w64; do
    [[ -s $package/licences/$licence.txt ]] || fail "the licence of $licence is missing"
done

echo "Every level is won"
for level in "$root"/assets/levels/*.json; do
    same run "$(basename "$level" .json)" --keys "$(jq -r .solution "$level")"
    jq -e .won out >/dev/null || fail "$level is not won"
done

echo "Scenes, pairs and figures"
for scene in demo shapes machines platforms; do
    same run "$scene" --keys "right:90 up+e:40 space left+down:90"
done
cp -r "$package/examples" .
for pair in examples/*.json; do
    same explain "$pair" --json --svg -
done
same explain examples/claim.json --lang ko
same --help

echo "A recording has the same bytes, and opens on both"
record=(run machines --keys "right:90 up+e:40 space left+down:90" --record)
shove "${record[@]}" "내 기록.shvr" >/dev/null
"$native" "${record[@]}" native.shvr >/dev/null
cmp "내 기록.shvr" native.shvr || fail "the recordings differ"
same replay "내 기록.shvr" --trace
[[ $(wc -l <out) == 220 ]] || fail "the trace is not whole"
same replay "$root/tests/release/files/1.2/machines.shvr" --trace
shove replay native.shvr --step 99 --save "내 시험"
"$native" replay native.shvr --step 99 --save test
cmp "내 시험.save" test.save || fail "the saves differ"
cmp "내 시험.c" test.c || fail "the tests differ"

echo "Standard input is binary, and messages have their numbers"
{
    jq -c . examples/*.json | sed 's/$/\r/'
    printf '\032\n{"a": {"shape": "circle", "radius": 1e300}}\n'
    jq -c . examples/round.json
} >input
same collide
[[ $(tail -n 1 out) == *'"hit"'* ]] || fail "it stopped early: $(<err)"
grep -qF '1e+' out || fail "the message lacks its number: $(<out)"
same run 'no such 장면.json'
same render --no-such-option

echo "A reader that has seen enough gets no message"
for _ in {1..2000}; do head -n 1 input; done >many
{ shove collide many 2>err || true; } | head -n 1 >/dev/null
[[ ! -s err ]] || fail "it said: $(<err)"

echo "Paths have Korean letters and spaces"
mkdir "내 그림"
cp examples/overlap.json "내 그림/겹친 쌍.json"
"$native" explain examples/overlap.json --svg figure.svg
echo "an older and much longer file" | cat - figure.svg >"내 그림/첫 그림.svg"
shove explain '내 그림\겹친 쌍.json' --svg "Z:${work//\//\\}\\내 그림\\첫 그림.svg"
cmp figure.svg "내 그림/첫 그림.svg" || fail "the figure differs"
shove render demo --lang ko -o "내 그림/새 화면.png"
shove render demo --lang ko -o - | cmp - "내 그림/새 화면.png" || fail "-o - differs from the file"
file "내 그림/새 화면.png" | grep -q 'PNG image data, 1280 x 720' || fail "that is no picture"
[[ $(find "내 그림" -type f | wc -l) == 3 ]] || fail "something was left: $(ls -A "내 그림")"

echo "Saving keeps a hard link, appends to a log, and takes NUL"
echo old >first.svg
ln first.svg twin.svg
shove explain examples/overlap.json --svg first.svg
cmp figure.svg twin.svg || fail "the hard link was broken"
shove explain examples/overlap.json --svg - >>first.svg
cat figure.svg figure.svg | cmp - first.svg || fail "--svg - did not append"
shove explain examples/overlap.json --svg NUL
[[ ! -e NUL ]] || fail "a file named NUL was made"

echo "A console shows Korean"
in_console() { script --quiet --command "wine ${exe@Q} $1" /dev/null </dev/null || true; }
[[ $(in_console "explain examples/claim.json --lang ko") == *심플렉스* ]] || fail "the output is garbled"
[[ $(in_console "run 장면.json") == *장면.json* ]] || fail "the message is garbled"

#!/usr/bin/env bash
# `shove run`, `shove collide`, and what all commands share.
set -euo pipefail

shove=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "line ${BASH_LINENO[-2]}: $*" >&2
    tail -n 5 out err >&2
    exit 1
}

# expect STATUS ARGUMENT... leaves the output in `out` and the messages in `err`.
expect() {
    local status=0
    "$shove" "${@:2}" >out 2>err || status=$?
    [[ $status == "$1" ]] || fail "shove ${*:2} gave status $status, not $1"
}

says() { grep -qF -- "$2" "$1" || fail "$1 does not say: $2"; }
holds() { jq -es "$1" out >/dev/null || fail "the output does not satisfy: $1"; }
same_as() { cmp -s out "$1" || fail "the output differs from $1"; }

# Help and usage.
expect 0 --version
says out "shove 1."
expect 0 --help
says out "demo"
for command in play run render replay collide inspect explain; do
    expect 0 "$command" --help
    says out "Usage: shove $command"
    expect 2 "$command" --nonsense
    says err "unknown option '--nonsense'"
done
expect 2 colide
says err "'collide'"
expect 1 missing.json # it is played, as when a file manager opens it
says err "missing.json"
expect 2 run
expect 2 run demo --keys
expect 2 run demo extra
expect 2 collide --method sat

# run
cat >'바위 scene.json' <<'END'
{"player": {"shape": "box", "size": [40, 40], "position": [1, 0]},
 "objects": [{"name": "%s <\"b\">\n돌", "shape": "box", "size": [40, 40], "position": [101, 0]}]}
END
expect 0 run '바위 scene.json' --keys right:60
holds '. == [{tick: 60, player: [61, 0], angle: 0, won: false,
              objects: [{name: "%s <\"b\">\n돌", mode: "solid", position: [101, 0], angle: 0}],
              contacts: [{a: 0, b: "player", vector: [-4, 0]}],
              events: [{kind: "hit", a: 0, b: "player", normal: [-1, 0]}]}]'
expect 0 run '바위 scene.json' --keys 'right:16 1 right:2 z:1' --trace
holds 'map(.tick)[15:] == [16, 17, 18, 17] and .[16] == .[18] and .[17].objects[0].position == [109, 0]'
cat >press.json <<'END'
{"version": 2, "player": {"shape": "box", "size": [40, 40]},
 "objects": [{"shape": "box", "size": [40, 40], "position": [-45, 0], "path": [[900, 0]], "crushes": true},
             {"shape": "box", "size": [40, 40], "position": [40, 0]},
             {"mode": "ghost", "shape": "circle", "radius": 5, "spin": 60}]}
END
expect 0 run press.json --keys wait:4 --trace
holds 'map([.events[] | select(.kind != "hit")]) == [[{kind: "enter", a: 2, b: "player"}], [],
              [{kind: "crushed", a: 0, b: "player"}], [{kind: "leave", a: 2, b: "player"}]]
       and map(.lost) == [null, null, true, true] and .[3].objects[2].angle == 4'
expect 1 run missing.json --keys wait:1
says err "missing.json: cannot open it"
expect 1 run dmeo --keys wait:1
says err "no such file or built-in scene"
expect 1 run demo --keys 'up:1 dwon:2'
says err "--keys: word 2"
truncate -s 129M huge.json
expect 1 run huge.json --keys wait:1
says err "over the limit of 128 MiB"

# collide
box='{"shape": "box", "size": [40, 40]}'
pair='{"a": '$box', "b": {"shape": "circle", "radius": 4, "position": [20, 0]}}'
printf '%s\n' "$pair" "${pair/20/30}" >clean.jsonl
expect 0 collide clean.jsonl
holds '.[0] == {hit: true, distance: -4, normal: [1, 0], point_a: [20, 0], point_b: [16, 0]}
       and .[1].distance == 6 and length == 2'
cp out clean.out

printf '\xEF\xBB\xBF%s\r\n\r\n%s' "${pair/circle/Circle}" "${pair/20/30}" >windows.jsonl
jq -s . clean.jsonl >list.json
jq -cs . clean.jsonl >one-line.json
jq . clean.jsonl >pretty.JSON
cp clean.jsonl lines.json
for file in windows.jsonl list.json one-line.json pretty.JSON lines.json; do
    expect 0 collide --method gjk "$file"
    same_as clean.out
done
expect 0 collide </dev/null
says err "no pair"
expect 1 collide <list.json
says out "unless the file's name ends in .json"

expect 0 collide <<<"${pair%\}}, \"claim\": [-4, 0], \"claims\": 1}"
holds '.[0].verdict == "reversed"'
says err 'line 1: claims: unknown key'
expect 0 collide <<<'{"a": {"shape": "sector", "radius": 9, "spread": 300}, "b": '"$box}"
holds '.[0] | (has("exact") | not) and (.distance | round) == -28'

{
    printf '%s\n' "$pair" '{"a": 1' "${pair/4,/-4,}" $'"\xFF'
    head -c 3000000 /dev/zero | tr '\0' x
    printf '\n%s\n[]\n' "$pair"
} >bad.jsonl
expect 1 collide bad.jsonl
holds 'map(.error[:7]) == [null, "line 2:", "line 3:", "line 4:", "line 5:", null, "line 7:"]'
says out "b.radius: must not be negative"
says err "bad.jsonl: line 2"

# An answer comes while the input is still open.
mkfifo questions answers
"$shove" collide <questions >answers &
exec 3>questions 4<answers
echo "$pair" >&3
read -r -t 30 answer <&4 || fail "collide did not answer while its input was open"
[[ $answer == "$(head -n 1 clean.out)" ]] || fail "collide answered $answer"
exec 3>&- 4<&-
wait $!

# A full disk is an error, and a closed pipe a quiet stop, even with endless input.
for command in "run demo --keys wait:1" "collide clean.jsonl" --help; do
    read -ra words <<<"$command"
    if "$shove" "${words[@]}" >/dev/full 2>err; then
        fail "shove $command took a full disk for success"
    fi
    says err "No space left"
done
set +o pipefail
yes "$pair" | "$shove" collide 2>err | head -n 1 >out
[[ ${PIPESTATUS[1]} == 1 && ! -s err ]] || fail "collide did not stop quietly"
"$shove" run demo --keys wait:9000000 --trace 2>err | head -n 1 >out
[[ ${PIPESTATUS[0]} == 1 && ! -s err ]] || fail "run did not stop quietly"

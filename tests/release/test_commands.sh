#!/usr/bin/env bash
# The flags, exit statuses and output of release 1.0's commands, as far as they need no window.
# shellcheck source=output.sh
source "$(dirname "$0")/output.sh"
unset DISPLAY SDL_VIDEODRIVER

is_korean() { grep -qP '[\x{AC00}-\x{D7A3}]' "$1"; }

echo "Help and usage"
succeeds --version
prints '^shove 1\.[0-9]+\.[0-9]+$'
for help in --help -h help; do
    succeeds $help
    prints '^Usage: shove '
done
for name in play run render collide inspect explain; do
    for help in --help -h; do
        succeeds $name $help
        prints "^Usage: shove $name "
    done
    refuses 2 --nonsense $name --nonsense
done
refuses 2 nonsense nonsense
for name in run render inspect explain; do
    refuses 2 shove $name
done
for name in play run inspect explain collide; do
    refuses 1 missing.json $name missing.json
done

echo "run"
cat >rock.json <<'END'
{"player": {"shape": "box", "size": [40, 40], "position": [1, 0]},
 "objects": [{"name": "rock", "shape": "box", "size": [40, 40], "position": [101, 0]}]}
END
against_rock='{tick: 60, player: [61, 0], angle: 0, won: false,
    objects: [{name: "rock", mode: "solid", position: [101, 0]}],
    contacts: [{a: 0, b: "player", vector: [-4, 0]}]}'
succeeds run rock.json --keys right:60
gives "$against_rock"
satisfies '.[0] | has("status") | not'
[[ $(wc -l <out) == 1 ]] || fail "$command does not print one line"
succeeds run --keys=right:60 - <rock.json
gives "$against_rock"
succeeds run rock.json --keys 'down:2 z:1' --trace
gives '{tick: 1, player: [1, 4]}, {tick: 2, player: [1, 8]}, {tick: 1, player: [1, 4]}'
[[ $(wc -l <out) == 3 ]] || fail "$command does not print a line a tick"
refuses 1 dwon run rock.json --keys dwon:2
refuses 2 --keys run rock.json --keys

plays() {
    succeeds run rock.json --keys "$1"
    gives "$2"
}
plays 'left:3 up:2 wait:5' '{tick: 10, player: [-11, -8], contacts: []}'
plays 'right+down:1' '{player: [1 + (8 | sqrt), (8 | sqrt)]}'
plays 'e:5 q:2' '{angle: 9}'
plays '1+right:20' '{player: [81, 0], objects: [{mode: "pushable", position: [121, 0]}],
    contacts: [{a: "player", b: 0, vector: [4, 0]}]}'
plays 'm m m right:16' '{player: [65, 0], objects: [{mode: "ghost"}],
    contacts: [{a: 0, b: "player", vector: [-4, 0]}]}'
plays '1 right:9 r' '{tick: 0, player: [1, 0], objects: [{mode: "solid"}]}'
plays '1 right:1 space wait:30' '{objects: [{position: [181, 0]}]}'
plays 'p . . p right:1' '{tick: 3, player: [5, 0]}'
plays 'n b 9 i l f1 f2 f12 esc right:60' "$against_rock"
plays 'tab wait:1' '{tick: 1, player: [1, 0]}'

jq -n '{player: {shape: "box", size: [40, 40]},
        objects: [{shape: "box", size: [100, 100]},
                  {mode: "wall", shape: "capsule", points: [[60, -60], [60, 60]], radius: 0,
                   angle: (0, 90, 180, 270)}]}' >buried.json
succeeds run buried.json --keys wait:1
gives '{status: "stuck"}'

for scene in demo shapes classics train wedge corridor bullet concave weight crowd \
    ramp tunnel keyhole scoop hook switch morph wiper anvil sword; do
    succeeds run $scene --keys wait:1
    gives '{tick: 1, won: false}'
done

echo "collide"
# pair X [MORE] prints a box, and a circle whose centre is X from the box's.
pair() {
    echo '{"a": {"shape": "box", "size": [40, 40]},' \
        '"b": {"shape": "circle", "radius": 4, "position": ['"$1"', 0]}'"${2-}}"
}
deep='{hit: true, distance: -4, normal: [1, 0], point_a: [20, 0], point_b: [16, 0]}'
apart='{hit: false, distance: 6, normal: [1, 0], point_a: [20, 0], point_b: [26, 0]}'
printf '%s\n\n' "$(pair 20)" "$(pair 24)" "$(pair 30)" >pairs.jsonl
jq -s . pairs.jsonl >list.json
for words in pairs.jsonl list.json - '' '--method auto' '--method gjk'; do
    read -ra arguments <<<"$words"
    succeeds collide "${arguments[@]}" <pairs.jsonl
    gives "$deep, {hit: true, distance: 0}, $apart"
    satisfies 'all(has("exact") or has("verdict") | not)'
    [[ $(wc -l <out) == 3 ]] || fail "$command does not print a line a pair"
done
refuses 2 sat collide --method sat

{
    for claim in '[4, 0]' '[-4, 0]' '[0, 24]' '[1, 0]' null; do
        pair 20 ", \"claim\": $claim"
    done
    pair 30 ', "claim": [1, 0]'
} >claims.jsonl
succeeds collide claims.jsonl
gives '{verdict: ("right", "reversed", "not_shortest", "does_not_separate", "missed_hit", "false_hit")}'

printf '%s\n' '{"a": 1' "$(pair 30)" >bad.jsonl
exits 1 collide bad.jsonl
gives "{}, $apart"
satisfies '.[0].error | startswith("line 1: ")'

echo "explain"
pair 30 ', "claim": null' >pair.json
succeeds explain pair.json
prints '^GJK 1 '
! is_korean out || fail "$command is not in English"
succeeds explain - --lang ko <pair.json
is_korean out || fail "$command is not in Korean"
refuses 2 xx explain pair.json --lang xx
exits 0 explain pair.json --json --svg steps.svg --lang en
gives "$apart + {verdict: \"right\"}"
grep -q '<svg' steps.svg || fail "$command saved no figure"

succeeds explain - --json <<<'{"a": {"shape": "circle", "radius": 1},
    "b": {"shape": "circle", "radius": 2, "position": [3, 4]}}'
satisfies '.[0].steps | all(.sentence | type == "string" and length > 0)'
jq '.steps | first, last' out >steps && mv steps out
gives '{kind: "gjk", stop: null, support_a: [0, 0], support_b: [3, 4], point: [-3, -4],
        simplex: [[-3, -4]], nearest: [-3, -4], upper: 5},
       {kind: "radii", stop: "nearest", direction: [0.6, 0.8], support_a: [0.6, 0.8],
        support_b: [1.8, 2.4], point: [-1.2, -1.6], lower: 2, upper: 2}'

# ends_in A B STOPS holds the steps that stop a loop to the kinds and reasons in STOPS.
ends_in() {
    succeeds explain - --json <<<"{\"a\": $1, \"b\": $2}"
    satisfies "[.[0].steps[] | select(.stop) | [.kind, .stop]] | .[-($3 | length):] == $3"
}
ends_in '{"shape": "box", "size": [40, 40]}' '{"shape": "box", "size": [40, 40], "position": [30, 5]}' \
    '[["gjk", "enclosed"], ["epa", "on_outline"]]'
ends_in '{"shape": "sector", "radius": 50, "spread": 160}' \
    '{"shape": "box", "size": [4, 4], "position": [50, 16]}' '[["arc", "arc"]]'
ends_in '{"shape": "circle", "radius": 0}' '{"shape": "circle", "radius": 0}' '[["gjk", "flat"]]'

echo "render"
# saves WIDTH HEIGHT ARGUMENT... also requires a picture unlike all before it.
saves() {
    rm -f out.png
    exits 0 render "${@:3}"
    [[ $(head -c 4 out.png) == $'\x89PNG' ]] || fail "$command saved no PNG"
    [[ $(od -An -tu4 --endian=big -j16 -N8 out.png | xargs) == "$1 $2" ]] ||
        fail "$command is not $1 by $2"
    cksum <out.png >>pictures
    [[ -z $(sort pictures | uniq -d) ]] || fail "$command repeats an earlier picture"
}
small=(--size 640x480 --output out.png)
saves 1280 720 rock.json -o out.png
saves 640 480 rock.json "${small[@]}" --lang en
saves 640 480 rock.json "${small[@]}" --lang ko
saves 640 480 rock.json "${small[@]}" --keys right:60
saves 640 480 rock.json "${small[@]}" --keys right:60 --step 1
saves 640 480 --pair pair.json "${small[@]}"
saves 640 480 --pair pair.json "${small[@]}" --step 1
refuses 2 --size render rock.json --size 640 -o out.png
refuses 1 999 render --pair pair.json --step 999 -o out.png
refuses 1 no/folder.png render rock.json --size 640x480 -o no/folder.png

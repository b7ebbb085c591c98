#!/usr/bin/env bash
# The commands, flags and output that release 1.1 added, as far as they need no window.
# shellcheck source=output.sh
source "$(dirname "$0")/output.sh"
unset DISPLAY SDL_VIDEODRIVER

echo "run"
# plays OBJECTS KEYS STATE, with a player 40 wide at the origin.
plays() {
    jq -n "{version: 2, player: {shape: \"box\", size: [40, 40]},
            objects: [$1 | {shape: \"box\", size: [40, 40]} + .]}" >scene.json
    succeeds run scene.json --keys "$2"
    gives "$3"
}
plays '{position: [40, 0]}' right:1 '{objects: [{angle: 0}],
    events: [{kind: "hit", a: 0, b: "player", normal: [-1, 0]}]}'
satisfies '.[0] | has("lost") or has("footing") | not'
plays '{position: [40, 0], mode: "ghost"}' right:1 '{events: [{kind: "enter", a: 0, b: "player"}]}'
plays '{position: [40, 0], mode: "ghost"}' 'right:1 left:1' '{events: [{kind: "leave", a: 0}]}'
plays '{position: [40, 0]}, {position: [-40, 0], path: [[0, 0]], crushes: true}' wait:1 \
    '{lost: true}'
satisfies '.[0].events | any(.kind == "crushed" and .a == 1 and .b == "player")'
plays '{position: [40, 90]}, {position: [0, 90], mode: "pushable"},
       {position: [-40, 90], path: [[0, 90]], crushes: true}' wait:3 '{objects: [{}, {crushed: true}, {}]}'
jq '.gravity = 1800 | .objects = [.objects[1] | .position[0] = 500]' scene.json >falling.json
succeeds run falling.json --keys wait:200
gives '{lost: true, footing: {floor: false, wall: false, ceiling: false}, objects: [{fallen: true}]}'

for scene in machines swarm platforms queue leash tow ox sieve reach \
    stairs gangplank porter cart siding totem; do
    succeeds run $scene --keys wait:1
    gives '{tick: 1, won: false}'
done

echo "collide and explain"
answer='{hit: true, distance: -5, normal: [1, 0], point_a: [40, 0], verdict: "reversed"}'
succeeds collide "$files/1.1/pair.json"
gives "$answer"
succeeds explain "$files/1.1/pair.json" --json
gives "$answer"
satisfies '.[0].steps | any(.kind == "curve" and .stop == "curve")'
succeeds explain - --json <<'END'
{"a": {"shape": "polygon", "points": [[0, 0], [40, 0], [40, 10], [10, 10], [10, 40], [0, 40]]},
 "b": {"shape": "box", "size": [10, 10], "position": [12, 13]}}
END
gives '{whole: {kind: "whole", point: [3, 2], lands: "inside"}}'
satisfies '.[0].whole.parts_vector | length == 2'

echo "render"
exits 0 render --lesson 5 --size 640x480 -o first.png
exits 0 render --lesson 5 --page 2 --size 640x480 -o -
[[ $(head -c 4 out) == $'\x89PNG' ]] || fail "$command printed no PNG"
! cmp -s first.png out || fail "$command shows the first page"

echo "check"
succeeds check --help
prints '^Usage: shove check '
refuses 2 shove check
refuses 2 --count check --count 0 -- true
refuses 2 no-such-program check -- ./no-such-program

# A separating-axis test, as a user might have written it against 1.1's page on checking.
cat >mine.py <<'END'
import json, math, sys

def read(line):
    if line.startswith("{"):
        pair = json.loads(line)
        assert isinstance(pair["id"], int)
        return pair["a"], pair["b"]
    words = iter(map(float, line.split()))
    return [[(next(words), next(words)) for _ in range(int(next(words)))] for _ in "ab"]

def ways_out(a, b):
    for sign, shape in ((1, a), (-1, b)):
        for (x0, y0), (x1, y1) in zip(shape, shape[1:] + shape[:1]):
            length = sign * math.hypot(x1 - x0, y1 - y0)
            x, y = (y1 - y0) / length, (x0 - x1) / length
            along = [[(p - x0) * x + (q - y0) * y for p, q in each] for each in (a, b)]
            yield max(along[0]) - min(along[1]), x, y

for line in sys.stdin:
    depth, x, y = min(ways_out(*read(line)))
    forms = {"list": f"[{depth * x}, {depth * y}]", "words": f"{depth * x} {depth * y}",
             "reversed": f"{-depth * x} {-depth * y}", "flag": "true"}
    print(forms[sys.argv[1]] if depth >= 0 else "false" if sys.argv[1] == "flag" else "null")
END
for form in list words flag; do
    exits 0 check --count 100 -- python3 mine.py $form
done
exits 0 check --plain --count 100 --seed 5 -- python3 mine.py words
for family in "easy pairs" "aligned edges" "shared corners" touching "one inside the other" \
    "identical shapes" slivers "far from the origin"; do
    prints "$family"
done
exits 1 check --count 20 --save saved -- python3 mine.py reversed
succeeds collide saved/failures.jsonl
satisfies 'any(.verdict == "reversed")'

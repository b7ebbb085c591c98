"""same_trace.py START PLAYED REPLAYED: fails unless a replay's trace gives what the game's does."""
import json
import sys
from pathlib import Path

start, played, replayed = ([json.loads(line) for line in Path(path).read_text().splitlines()]
                           for path in sys.argv[1:])
player = len(start[0]["objects"])


def places(state):
    return [(each["position"], each["angle"]) for each in state["objects"]] + [
        (state["player"], state["angle"])]


def named(event):
    return {key: "player" if key in "ab" and value == player else value
            for key, value in event.items() if key != "point"}


known = places(start[0])
assert len(played) == len(replayed) > 0, (len(played), len(replayed))
for number, (tick, step) in enumerate(zip(played, replayed), 1):
    for body in step["bodies"]:
        known[body["id"]] = (body["position"], body["angle"])
    assert step["step"] == number
    assert known == places(tick), f"the bodies differ in step {number}"
    assert [named(event) for event in step["events"]] == tick["events"], f"step {number}'s events"

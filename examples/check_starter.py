"""A program for `shove check`. Put your own code in penetration(), and run:

    shove check -- python3 examples/check_starter.py

As it stands it tries every edge's normal, which is slow and right.
"""

from __future__ import annotations

import json
import math
import sys

Point = tuple[float, float]
Polygon = list[Point]  # convex, and wound from +x toward +y


def reach(polygon: Polygon, direction: Point) -> float:
    return max(x * direction[0] + y * direction[1] for x, y in polygon)


def outward_normals(polygon: Polygon) -> list[Point]:
    normals = []
    for (x0, y0), (x1, y1) in zip(polygon, polygon[1:] + polygon[:1]):
        length = math.hypot(x1 - x0, y1 - y0)
        normals.append(((y1 - y0) / length, (x0 - x1) / length))
    return normals


def penetration(a: Polygon, b: Polygon) -> Point | None:
    """The shortest move of B that parts them, or None if they are apart."""
    ways = outward_normals(a) + [(-x, -y) for x, y in outward_normals(b)]
    depth, x, y = min(
        (reach(a, (x, y)) + reach(b, (-x, -y)), x, y) for x, y in ways
    )
    return (x * depth, y * depth) if depth >= 0 else None


def main() -> None:
    for line in sys.stdin:
        pair = json.loads(line)
        a = [(x, y) for x, y in pair["a"]]
        b = [(x, y) for x, y in pair["b"]]
        print(json.dumps(penetration(a, b)))


if __name__ == "__main__":
    main()

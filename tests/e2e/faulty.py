"""The GJK and EPA of tutorials, with the bug or the habit that its argument
names. It reads the lines of `shove check --plain`."""

import math
import os
import signal
import sys

BUG = sys.argv[1]
Polygon = list[complex]
history: list[str] = []


def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def support(a: Polygon, b: Polygon, way: complex) -> complex:
    return max(a, key=lambda p: dot(p, way)) - min(
        b, key=lambda p: dot(p, way))


def perpendicular(edge: complex, toward: complex) -> complex:
    return edge * 1j if dot(edge * 1j, toward) > 0 else edge * -1j


def gjk(a: Polygon, b: Polygon) -> Polygon | None:
    simplex = [support(a, b, 1)]
    way = -simplex[0]
    for _ in range(2 if BUG == "gives_up" else 50):
        new = support(a, b, way)
        if dot(new, way) <= 0:
            return None
        if len(simplex) == 1:
            way = perpendicular(simplex[0] - new, -new)
            simplex.append(new)
            continue
        for kept, other in (simplex, simplex[::-1]):
            way = perpendicular(kept - new, new - other)
            if dot(way, -new) > 0:
                simplex = [kept, new]
                break
            if BUG == "one_edge":
                return simplex + [new]
        else:
            return simplex + [new]
    return None


def epa(a: Polygon, b: Polygon, corners: Polygon) -> complex:
    centre = sum(corners) / 3
    for _ in range(1 if BUG == "stops_early" else 50):
        edges = []
        for i, corner in enumerate(corners):
            normal = perpendicular(corner - corners[i - 1], corner - centre)
            normal /= abs(normal)
            edges.append((dot(normal, corner), i, normal))
        depth, i, normal = min(edges)
        new = support(a, b, normal)
        if new in corners:
            break
        corners.insert(i, new)
    return normal if BUG == "no_depth" else normal * depth


def misbehave() -> bool:
    """True if the pair is to get no answer."""
    if BUG == "crash":
        os.kill(os.getpid(), signal.SIGSEGV)
    if BUG == "raises":
        raise ValueError("no way out")
    while BUG == "hang":
        signal.pause()
    while BUG == "endless":
        print("null")
    if BUG in ("chatty", "rubbish"):
        print("same shapes \x1b[2J")
    if BUG == "nan":
        print(math.nan, math.nan)
    return BUG in ("silent", "rubbish", "nan")


def answer(a: Polygon, b: Polygon) -> str:
    triangle = gjk(a, b)
    if BUG == "stale" and history:
        return history[0]
    if BUG == "yes_or_no":
        return "true" if triangle else "false"
    if not triangle:
        return "null"
    move = epa(a, b, triangle) * (-1 if BUG == "reversed" else 1)
    return f"{move.real} {move.imag}"


def take_polygon(numbers: list[float]) -> Polygon:
    count = int(numbers.pop(0))
    return [complex(numbers.pop(0), numbers.pop(0)) for _ in range(count)]


def main() -> None:
    for line in sys.stdin:
        numbers = [float(word) for word in line.split()]
        a, b = take_polygon(numbers), take_polygon(numbers)
        if a != b or not misbehave():
            history.append(answer(a, b))
            print(history[-1])


main()

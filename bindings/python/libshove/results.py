"""What the library answers. Each is a copy, which lasts as long as you keep it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from .values import Mode, Status, Vector

if TYPE_CHECKING:
    from .body import Body

EventKind = Literal["hit", "enter", "leave", "crushed", "stuck"]


class Penetration(NamedTuple):
    """`vector` is the shortest move of B that leaves two shapes just touching. `exact` is false
    only for very intricate concave shapes, for which a shorter one may exist."""

    vector: Vector
    exact: bool


class Distance(NamedTuple):
    """The gap between two shapes, or minus their depth. `normal` points from A toward B. The points
    lie on the outlines, in the convex parts that are named."""

    distance: float
    hit: bool
    exact: bool
    normal: Vector
    point_a: Vector
    point_b: Vector
    part_a: int
    part_b: int


class ManifoldPoint(NamedTuple):
    """`depth` is negative for a gap. `id` stays the same while the same two features touch."""

    point_a: Vector
    point_b: Vector
    depth: float
    id: int


class Manifold(NamedTuple):
    """Where two shapes press on each other: one point, or the two ends of a shared face."""

    normal: Vector
    points: list[ManifoldPoint]


class Cast(NamedTuple):
    """The first contact: the share of the motion before it, and the normal out of what was hit."""

    time: float
    point: Vector
    normal: Vector


class Hit(NamedTuple):
    """A cast's first contact with a body."""

    body: Body
    time: float
    point: Vector
    normal: Vector


class Nearest(NamedTuple):
    """The nearest body. In `nearest`, the shape that asked is A."""

    body: Body
    nearest: Distance


class Event(NamedTuple):
    """hit: b pressed against a, out of which `normal` points. Two that press each other have one.
    enter, leave: b came into the ghost a, or left it. Either may have been removed.
    crushed: the machine a went on through b.
    stuck: b overlaps something, and has no way out. a is b too."""

    kind: EventKind
    a: Body
    b: Body
    normal: Vector
    point: Vector


class Outcome(NamedTuple):
    """What came of a wish. `landed` is true in every step in which a floor stops its fall, and
    `bumped` if a ceiling stopped its rise. `carried` is how far its floor took it."""

    position: Vector
    angle: float
    turned: bool
    reshaped: bool
    landed: bool
    bumped: bool
    carried: Vector


class Moved(NamedTuple):
    """A body whose position changed."""

    body: Body
    start: Vector
    end: Vector


class Contact(NamedTuple):
    """An overlap as it was found, before `vector` moved b out of a."""

    a: Body
    b: Body
    vector: Vector
    point: Vector
    pose_a: tuple[float, float, float]
    pose_b: tuple[float, float, float]
    part_a: int
    part_b: int
    at_joint: bool


class Move(NamedTuple):
    """What came of `Body.move`."""

    status: Status
    position: Vector
    angle: float
    turned: bool
    reshaped: bool
    contacts: list[Contact]
    moved: list[Moved]


class Footing(NamedTuple):
    """What a body with an `up` touches. `body` and `normal` are the floor's."""

    floor: bool
    wall: bool
    ceiling: bool
    body: Body | None
    normal: Vector
    wall_body: Body | None
    wall_normal: Vector
    ceiling_body: Body | None
    ceiling_normal: Vector


class Line(NamedTuple):
    """A line of debug drawing, with the body that it belongs to and that body's mode."""

    start: Vector
    end: Vector
    kind: Literal["outline", "one_way", "normal", "floor"]
    body: Body
    mode: Mode

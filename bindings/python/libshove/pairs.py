"""Questions about two shapes, which need no world. Touching counts as a hit."""

from typing import Any

from . import values
from ._native import ffi, lib
from .errors import check
from .results import Cast, Distance, Manifold, ManifoldPoint, Penetration
from .shapes import Shape, c_shape
from .values import Point, Pose


def _ask(query: Any, a: Shape, pose_a: Pose, b: Shape, pose_b: Pose, last: Any = ffi.NULL) -> Any:
    result = query(c_shape("a", a), values.pose("pose_a", pose_a),
                   c_shape("b", b), values.pose("pose_b", pose_b), last)
    check(result.status)
    return result


def overlap(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> bool:
    """Whether they overlap or touch."""
    return bool(_ask(lib.shv_overlap, a, pose_a, b, pose_b).hit)


def penetration(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> Penetration | None:
    """The shortest move of B out of A, or None if they are apart."""
    result = _ask(lib.shv_penetration, a, pose_a, b, pose_b)
    return values.read(Penetration, result) if result.hit else None


def distance(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> Distance:
    """Their gap or depth, with their nearest points."""
    return values.read(Distance, _ask(lib.shv_distance, a, pose_a, b, pose_b))


def manifold(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose, margin: float = 0) -> Manifold | None:
    """Where they press on each other, or None if their gap is over `margin`."""
    result = _ask(lib.shv_manifold, a, pose_a, b, pose_b, values.reach("margin", margin))
    points = [values.read(ManifoldPoint, result.points[i]) for i in range(result.count)]
    return values.read(Manifold, result, points=points) if points else None


def _first_contact(result: Any) -> Cast | None:
    check(result.status)
    return values.read(Cast, result) if result.hit else None


def cast(a: Shape, pose_a: Pose, motion: Point, b: Shape, pose_b: Pose) -> Cast | None:
    """Slides A by `motion` toward B. None for a miss."""
    return _first_contact(lib.shv_cast(
        c_shape("a", a), values.pose("pose_a", pose_a), values.vector("motion", motion),
        c_shape("b", b), values.pose("pose_b", pose_b)))


def raycast(origin: Point, motion: Point, shape: Shape, pose: Pose) -> Cast | None:
    """The same for a point that goes from `origin` by `motion`."""
    return _first_contact(lib.shv_raycast(
        values.vector("origin", origin), values.vector("motion", motion),
        c_shape("shape", shape), values.pose("pose", pose)))

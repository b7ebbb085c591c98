"""Shapes. One has no position and never changes, so any number of bodies can share it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from . import values
from ._native import ffi, lib
from .errors import BadValueError, check
from .values import Point, Pose, Vector

S = TypeVar("S", bound="Shape")


def _size(name: str, value: float, most: float = values.MOST_COORDINATE) -> float:
    size = values.number(name, value)
    if not 0 <= size <= most:
        raise BadValueError(f"{name} must be from 0 to {most:g}, not {size:g}")
    return size


class Shape:
    """Any shape. Make one as a Circle, Box, Capsule, Sector, Ellipse, Polygon or ConvexHull."""

    # The struct, and the memory of the polygon that it points to. They are only ever set together.
    __slots__ = ("_built",)
    _built: tuple[Any, Any]

    def _take(self: S, built: Any, room: Any = None) -> S:
        if hasattr(self, "_built"):
            raise TypeError("a shape never changes")
        if built.kind == lib.SHV_SHAPE_INVALID:
            check(lib.SHV_INVALID_SHAPE)
        self._built = (ffi.new("shv_shape *", built), room)
        return self

    @property
    def _union(self) -> Any:
        return getattr(c_shape("shape", self), "as")

    def __copy__(self: S) -> S:
        return self

    def __deepcopy__(self: S, memo: object) -> S:
        return self

    def __repr__(self) -> str:
        left, top, right, bottom = self.bounds()
        return f"<{type(self).__name__} {right - left:g} x {bottom - top:g}>"

    @property
    def radius(self) -> float:
        """That of a circle, capsule or sector. Of any other shape, its rounding."""
        return float(c_shape("shape", self).radius)

    @property
    def width(self) -> float:
        """The narrowest gap between parallel lines that holds it."""
        return float(lib.shv_shape_width(c_shape("shape", self)))

    @property
    def centroid(self) -> Vector:
        """Its centre of area, in its own frame."""
        centroid = lib.shv_shape_centroid(c_shape("shape", self))
        return centroid.x, centroid.y

    @property
    def parts(self) -> list[Shape]:
        """The convex parts that make it up. A convex shape is its own one part."""
        own = c_shape("shape", self)
        return [wrap(lib.shv_shape_part(own, i), self._built[1])
                for i in range(lib.shv_shape_part_count(own))]

    def rounded(self, radius: float) -> Shape:
        """The shape grown outward, which rounds its corners. A sector cannot be rounded."""
        grown = lib.shv_rounded(c_shape("shape", self)[0], _size("radius", radius))
        return wrap(grown, self._built[1])

    def bounds(self, pose: Pose = (0, 0)) -> tuple[float, float, float, float]:
        """The least x and y that it reaches, and the greatest."""
        rect = lib.shv_shape_bounds(c_shape("shape", self), values.pose("pose", pose))
        return rect.min.x, rect.min.y, rect.max.x, rect.max.y

    def support(self, direction: Point, pose: Pose = (0, 0)) -> Vector:
        """Its farthest point along a direction."""
        point = lib.shv_shape_support(c_shape("shape", self), values.pose("pose", pose),
                                      values.vector("direction", direction))
        return point.x, point.y


class Circle(Shape):
    """A circle about the origin. With a radius of 0 it is a point."""

    __slots__ = ()

    def __init__(self, radius: float) -> None:
        self._take(lib.shv_circle(_size("radius", radius)))


class _Sized(Shape):
    __slots__ = ()

    @property
    def half_size(self) -> Vector:
        """Half its width and height, without any rounding."""
        return self._union.half_size.x, self._union.half_size.y


class Box(_Sized):
    """A rectangle about the origin, so a body's position is its centre."""

    __slots__ = ()

    def __init__(self, width: float, height: float) -> None:
        self._take(lib.shv_box(_size("width", width), _size("height", height)))


class Ellipse(_Sized):
    """An ellipse about the origin."""

    __slots__ = ()

    def __init__(self, width: float, height: float) -> None:
        self._take(lib.shv_ellipse(_size("width", width), _size("height", height)))


class Capsule(Shape):
    """A segment, grown by a radius. With a radius of 0 it is a line."""

    __slots__ = ()

    def __init__(self, start: Point, end: Point, radius: float = 0) -> None:
        self._take(lib.shv_capsule(values.vector("start", start), values.vector("end", end),
                                   _size("radius", radius)))

    @property
    def ends(self) -> list[Vector]:
        """The two ends of its segment."""
        return [(end.x, end.y) for end in self._union.ends]


class Sector(Shape):
    """A slice with its apex at the origin, which spreads so many degrees about +x."""

    __slots__ = ()

    def __init__(self, radius: float, spread: float) -> None:
        self._take(lib.shv_sector(_size("radius", radius), _size("spread", spread, 360)))

    @property
    def edges(self) -> list[Vector]:
        """Unit vectors along its two straight sides."""
        return [(edge.x, edge.y) for edge in self._union.edges]


class Polygon(Shape):
    """Up to 1,024 points, in either winding. It may be concave, but must not cross itself."""

    __slots__ = ()

    def __init__(self, points: Iterable[Point]) -> None:
        corners = [values.vector(f"points[{i}]", point) for i, point in enumerate(points)]
        size = ffi.new("size_t *")
        built = None
        while built is None or built.status == lib.SHV_OUT_OF_MEMORY:
            room = ffi.new("char[]", size[0])
            built = lib.glue_polygon(ffi.new("shv_vec2[]", corners), len(corners),
                                     isinstance(self, ConvexHull), room, size)
        causes = {lib.SHV_SELF_CROSSING: "points make a polygon that crosses itself, in the edges "
                                         f"from points[{built.crossing[0]}] and "
                                         f"points[{built.crossing[1]}]",
                  lib.SHV_INVALID_ARGUMENT: f"points must be 1 to 1,024, not {len(corners)}"}
        check(built.status, causes.get(built.status, ""))
        self._take(built.shape, room)

    @property
    def points(self) -> list[Vector]:
        """Its corners, wound from +x toward +y."""
        return _corners(c_shape("shape", self))


class ConvexHull(Polygon):
    """The smallest convex polygon round some points, which may come in any order."""

    __slots__ = ()


_CLASSES: dict[int, type[Shape]] = {
    lib.SHV_SHAPE_CIRCLE: Circle, lib.SHV_SHAPE_BOX: Box, lib.SHV_SHAPE_ELLIPSE: Ellipse,
    lib.SHV_SHAPE_CAPSULE: Capsule, lib.SHV_SHAPE_SECTOR: Sector, lib.SHV_SHAPE_POLYGON: Polygon}


def _corners(shape: Any) -> list[Vector]:
    count = ffi.new("int *")
    points = lib.shv_polygon_points(shape, count)
    return [(points[i].x, points[i].y) for i in range(count[0])]


def c_shape(name: str, shape: Shape) -> Any:
    """A pointer to its struct, which is good for as long as the shape is kept."""
    if not isinstance(shape, Shape) or not hasattr(shape, "_built"):
        raise TypeError(f"{name} must be a shape, such as Box(40, 40), not {type(shape).__name__}")
    return shape._built[0]


def polygon_address(shape: Shape) -> int:
    """0 for any other kind."""
    is_polygon = c_shape("shape", shape).kind == lib.SHV_SHAPE_POLYGON
    return int(ffi.cast("uintptr_t", shape._union.polygon)) if is_polygon else 0


def wrap(built: Any, room: Any = None) -> Shape:
    """A polygon that is in no room belongs to a world, and so is built anew."""
    if built.kind == lib.SHV_SHAPE_POLYGON and room is None:
        return Polygon(_corners(ffi.addressof(built))).rounded(built.radius)
    return object.__new__(_CLASSES.get(built.kind, Shape))._take(built, room)

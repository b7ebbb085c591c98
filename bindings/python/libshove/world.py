"""A world of bodies that push one another, without friction, inertia or spin."""

from __future__ import annotations

import math
import weakref
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from . import shapes, values
from ._native import ffi, lib
from .body import Body, make_struct
from .core import Core, Target
from .errors import BadValueError, check
from .results import Distance, Hit, Line, Nearest
from .shapes import Shape, c_shape
from .step import Step
from .values import Mode, Point, Pose

_ARRIVAL = values.layout("shv_moved", "id", "to")
_ENTRY = values.layout("glue_entry", "id", "parent", "tag", "position", "polygon")
_LINE = values.layout("shv_line", "from", "to", "kind", "body", "mode")
_LINE_KINDS = values.names_of("shv_line_kind")
_FIRST_CAPACITY = 64


class Filter(NamedTuple):
    """Which bodies a query passes over.

    ignores: those on any of these layers.
    skip: this one, such as the body that asks.
    skip_ghosts: all ghosts.
    layers: those that ignore any of these.
    skip_unentered: for casts, those that the motion only touches, runs along or leaves, and one-way
        bodies that would not block it.
    """

    ignores: int = 0
    skip: Body | None = None
    skip_ghosts: bool = False
    layers: int = 0
    skip_unentered: bool = False


class Save(bytes):
    """A world as bytes, which load anywhere. This object also remembers which Body was which."""

    _bodies: dict[int, Body] = {}

    def __reduce__(self) -> tuple[type[bytes], tuple[bytes]]:
        return bytes, (bytes(self),)

    def __deepcopy__(self, memo: object) -> Save:
        return self


class _Bodies(dict[int, Body]):
    """Bodies by key. A Step keeps the one of its time, so a removed body stays in it."""

    def __init__(self, world: World, bodies: dict[int, Body]) -> None:
        super().__init__(bodies)
        self._world = world

    def __missing__(self, key: int) -> Body | None:
        """A loaded world may report the leaving of a body that was removed before its save."""
        return self.setdefault(key, Body(self._world, key)) if key else None


class World:
    """Add bodies, give some of them a wish, and call `step` once a tick.

    It is freed when nothing refers to it or its bodies, or by `close`, or by a `with` block.
    """

    __slots__ = ("_core", "_living", "_bodies", "_departed", "_wishes", "_wished_shapes",
                 "__weakref__")

    def __init__(self, *, broad_phase: bool = True) -> None:
        """The broad phase skips pairs that are far apart, and changes no result."""
        self._core = Core()
        weakref.finalize(self, self._core.close)
        self._living: dict[int, Body] = {}
        self._bodies = _Bodies(self, {})
        self._departed: weakref.WeakValueDictionary[int, Body] = weakref.WeakValueDictionary()
        self._wishes: dict[int, bytes] = {}
        self._wished_shapes: dict[Body, Shape] = {}
        lib.shv_world_set_broad_phase(self._core.world, bool(broad_phase))

    def close(self) -> None:
        """Ends any recording, and frees the world now. Its bodies are gone after that."""
        with self._core.lock:
            self._core.close()
            while self._living:
                self._note_removed(self._living.popitem()[1])

    def __enter__(self) -> World:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __iter__(self) -> Iterator[Body]:
        """Its bodies, by rising index. They may be removed on the way."""
        with self._core.lock:
            self._core.world
            return iter(sorted(self._living.values(), key=lambda body: body.index))

    def add(self, shape: Shape, position: Point = (0, 0), *, mode: Mode = "solid", angle: float = 0,
            weight: float = 0, rank: int = 0, layers: int = 0, ignores: int = 0,
            one_way: bool = False, belt: Point = (0, 0), up: Point = (0, 0), max_slope: float = 0,
            step_up: float = 0, slip: float = 0, parent: Body | None = None, senses: int = 0,
            tag: int = 0, user: Any = None) -> Body:
        """Adds a body, whose fields `Body` explains. Give a player mode="pushable": a solid with a
        wish is a machine, and passes through walls."""
        fields = make_struct(self, "shv_body", dict(
            shape=shape, position=position, mode=mode, angle=angle, weight=weight, rank=rank,
            layers=layers, ignores=ignores, one_way=one_way, belt=belt, up=up, max_slope=max_slope,
            step_up=step_up, slip=slip, parent=parent, senses=senses, tag=tag))
        body = Body(self, 0)
        body._shape, body._tag, body.user = shape, fields.tag, user
        body._position = (fields.position.x, fields.position.y)
        with self._core.lock:
            self._core.lent.add(shape)
            status = lib.shv_body_add(self._core.world, fields, body._id)
            if status == lib.SHV_OK:
                body._key = values.key_of(body._id[0])
                self._living[body._key] = self._bodies[body._key] = body
            self._core.lent.discard(shape)
            self._core.check(status)
            body._wishes = self._wishes
            body._join(parent)
        return body

    def step(self) -> Step:
        """Makes all the wishes at once, and forgets them. Call it every tick, even with none: it
        also runs belts, clears overlaps and watches ghosts."""
        with self._core.turn() as world:
            wishes, new_shapes = self._wishes.copy(), self._wished_shapes
            self._wishes.clear()
            self._wished_shapes = {}
            wishers = list(wishes)
            places = {key: place for place, key in enumerate(wishers)} if new_shapes else {}
            array = ffi.from_buffer("shv_wish[]", b"".join(wishes.values()))
            self._core.lent.update(new_shapes.values())
            result = lib.shv_world_step(world, array, len(wishers))
            for body, shape in new_shapes.items():
                is_made = result.outcomes and body._key in wishes
                if is_made and result.outcomes[places[body._key]].reshaped:
                    body._shape = shape
            self._core.lent.difference_update(new_shapes.values())
            if result.bad_wish < len(wishers):
                self._core.check(result.status, self._bodies[wishers[result.bad_wish]])
            self._core.check(result.status)
            step = Step(result, wishers, self._bodies)
            self._follow(step._moved)
            if len(self._bodies) > 2 * len(self._living):
                self._bodies = _Bodies(self, self._living)
        return step

    def cast(self, shape: Shape, pose: Pose, motion: Point,
             filter: Filter | None = None) -> Hit | None:
        """The first body that a shape would hit on a slide by `motion`, or None."""
        return self._first_hit(lib.shv_world_cast, c_shape("shape", shape),
                               values.pose("pose", pose), values.vector("motion", motion),
                               self._filter(filter))

    def raycast(self, origin: Point, motion: Point, filter: Filter | None = None) -> Hit | None:
        """The same for a point that goes from `origin` by `motion`."""
        return self._first_hit(lib.shv_world_raycast, values.vector("origin", origin),
                               values.vector("motion", motion), self._filter(filter))

    def cast_all(self, shape: Shape, pose: Pose, motion: Point,
                 filter: Filter | None = None) -> list[Hit]:
        """Every body on the way, nearest first."""
        return self._gather("shv_world_cast_result", self._read_hit, lib.shv_world_cast_all,
                            c_shape("shape", shape), values.pose("pose", pose),
                            values.vector("motion", motion), self._filter(filter))

    def raycast_all(self, origin: Point, motion: Point, filter: Filter | None = None) -> list[Hit]:
        """Every body on a ray, nearest first."""
        return self._gather("shv_world_cast_result", self._read_hit, lib.shv_world_raycast_all,
                            values.vector("origin", origin), values.vector("motion", motion),
                            self._filter(filter))

    def overlap(self, shape: Shape, pose: Pose, filter: Filter | None = None) -> list[Body]:
        """The bodies that overlap or touch a shape."""
        return self._gather("shv_body_id", self._read_body, lib.shv_world_overlap,
                            c_shape("shape", shape), values.pose("pose", pose),
                            self._filter(filter))

    def overlap_point(self, point: Point, filter: Filter | None = None) -> list[Body]:
        """The bodies that hold a point."""
        return self._gather("shv_body_id", self._read_body, lib.shv_world_overlap_point,
                            values.vector("point", point), self._filter(filter))

    def nearest(self, shape: Shape, pose: Pose, max_distance: float = math.inf,
                filter: Filter | None = None) -> Nearest | None:
        """The body that is nearest to a shape, or deepest in it. None if none is in reach."""
        asked = (c_shape("shape", shape), values.pose("pose", pose),
                 values.reach("max_distance", max_distance), self._filter(filter))
        with self._core.lock:
            result = lib.shv_world_nearest(self._core.world, *asked)
            check(result.status)
            if not result.found:
                return None
            return Nearest(self._read_body(result.body), values.read(Distance, result.nearest))

    def lines(self, view: Point = (-2e12, -2e12, 4e12, 4e12)) -> list[Line]:
        """Debug drawing: the outlines, one-way sides, normals and floors in a view, which is
        (left, top, width, height) or a pygame.Rect."""
        left, top, width, height = values.numbers("view", view, 4)
        if not (left <= left + width and top <= top + height):
            raise BadValueError(f"view must have a width and a height of 0 or more, not {view!r}")
        with self._core.turn():
            lines = self._answer(lib.glue_draw, ((left, top), (left + width, top + height)))
            bodies = self._bodies
        make = tuple.__new__
        return [make(Line, ((x0, y0), (x1, y1), _LINE_KINDS[kind], bodies[key], values.MODES[mode]))
                for x0, y0, x1, y1, kind, key, mode in _LINE.iter_unpack(lines)]

    def save(self) -> Save:
        """The whole world as bytes. After `load`, the same wishes give the same bits again."""
        with self._core.turn() as world:
            buffer = bytearray(lib.shv_world_save(world, ffi.NULL, 0).size)
            self._core.check(lib.shv_world_save(world, ffi.from_buffer(buffer), len(buffer)).status)
            save = Save(buffer)
            save._bodies = self._living.copy()
        return save

    def load(self, save: bytes) -> None:
        """Replaces all the bodies with a save's, and forgets the wishes.

        What `save` returned brings back the very same Body objects, each with its `user`. From
        plain bytes, a body keeps its object only if one that you still hold has its id and tag.
        """
        if not isinstance(save, (bytes, bytearray, memoryview)):
            raise TypeError(f"save must be bytes, not {type(save).__name__}")
        data = bytes(save)
        remembered = save._bodies if isinstance(save, Save) else {}
        with self._core.turn() as world:
            self._core.check(lib.shv_world_load(world, data, len(data)))
            self._take_loaded(self._answer(lib.glue_list), remembered)

    def record(self, target: Target | None) -> None:
        """Starts a recording for `shove replay`, in a path or a file that is open for bytes. None
        ends it, as do `close` and the program's end. If a write fails, the recording stops with a
        warning, and the game goes on."""
        self._core.record(target)

    @property
    def recording_error(self) -> Exception | None:
        """What stopped the latest recording, if anything did."""
        return self._core.recording_error

    def record_tick(self) -> None:
        """If your tick is not one step, call this at its end, and the replay shows it as one."""
        with self._core.turn() as world:
            lib.shv_world_record_tick(world)

    def _add_wish(self, body: Body, wish: bytes, shape: Shape | None) -> None:
        with self._core.lock:
            body._live_id()
            self._wishes.pop(body._key, None)
            if shape is not None:
                self._wished_shapes[body] = shape
            self._wishes[body._key] = wish

    def _follow(self, moved: bytes) -> None:
        bodies = self._bodies
        for key, x, y in _ARRIVAL.iter_unpack(moved):
            bodies[key]._position = (x, y)

    def _note_removed(self, body: Body) -> None:
        self._wishes.pop(body._key, None)
        self._departed[body._key] = body
        body._wishes = body._shape = body._parent = None
        body._children = ()

    def _object_for(self, key: int, tag: int, remembered: dict[int, Body]) -> Body:
        body = remembered.get(key)
        if body is None or body._world is not self:
            body = self._living.get(key) or self._departed.get(key)
            body = body if body is not None and body._tag == tag else Body(self, key)
        return body

    def _take_loaded(self, entries: bytes, remembered: dict[int, Body]) -> None:
        loaded: dict[int, Body] = {}
        children = []
        for key, parent, tag, x, y, polygon in _ENTRY.iter_unpack(entries):
            body = loaded[key] = self._object_for(key, tag, remembered)
            # The library keeps a polygon that the same id had, and builds any other itself.
            shape = self._living[key]._shape if polygon and key in self._living else None
            body._shape = shape if shape and shapes.polygon_address(shape) == polygon else None
            body._wishes, body._position, body._tag = self._wishes, (x, y), tag
            body._parent, body._children = None, ()
            if parent:
                children.append((body, parent))
        former, self._living, self._bodies = self._living, loaded, _Bodies(self, loaded)
        for key, body in former.items():
            if loaded.get(key) is not body:
                self._note_removed(body)
        for body, parent in children:
            body._join(loaded[parent])
        self._wishes.clear()

    def _answer(self, function: Any, *arguments: Any) -> bytes:
        glue = self._core.glue
        check(function(glue, *arguments))
        return values.copy_of(glue.answer.data, glue.answer.size)

    def _filter(self, filter: Filter | None) -> Any:
        if filter is not None and not isinstance(filter, Filter):
            raise TypeError(f"filter must be a Filter, not {filter!r}")
        return make_struct(self, "shv_filter", filter._asdict()) if filter else ffi.NULL

    def _read_body(self, body_id: Any) -> Body:
        return self._bodies[values.key_of(body_id)]

    def _read_hit(self, hit: Any) -> Hit:
        return values.read(Hit, hit.cast, body=self._read_body(hit.body))

    def _first_hit(self, query: Any, *asked: Any) -> Hit | None:
        with self._core.lock:
            result = query(self._core.world, *asked)
            check(result.cast.status)
            return self._read_hit(result) if result.cast.hit else None

    def _gather(self, c_type: str, read: Callable[[Any], values.T], query: Any,
                *asked: Any) -> list[values.T]:
        capacity, count = 0, _FIRST_CAPACITY
        with self._core.lock:
            while count > capacity:
                capacity = count
                found = ffi.new(f"{c_type}[]", capacity)
                result = query(self._core.world, *asked, found, capacity)
                check(result.status)
                count = result.count
            return [read(found[i]) for i in range(count)]

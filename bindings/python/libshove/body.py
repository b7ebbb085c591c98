"""A body of a world."""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING, Any, Generic, NoReturn, TypeVar, overload

from . import shapes, values
from ._native import ffi, lib
from .errors import BadValueError, GoneError
from .results import Footing, Move
from .shapes import Shape
from .step import Step, read_contacts, read_moved
from .values import Mode, Point, Vector

if TYPE_CHECKING:
    from .world import World

Read = TypeVar("Read")
Written = TypeVar("Written")

_pack_plain_wish = values.layout("shv_wish", "body", "by", "fall", "turn").pack


class _Field(Generic[Read, Written]):
    """A field of the library's body, which is read and set there."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, body: None, owner: type) -> _Field[Read, Written]: ...

    @overload
    def __get__(self, body: Body, owner: type) -> Read: ...

    def __get__(self, body: Body | None, owner: type) -> Any:
        if body is None:
            return self
        fields = body._fields()
        value = getattr(fields, self._name)
        return (values.MODES[value] if self._name == "mode"
                else values.from_c(value, body._world._bodies))

    def __set__(self, body: Body, value: Written) -> None:
        body._set(self._name, value)


class Body:
    """A body, as `World.add` returns it. The world always gives this same object for it, so it
    compares with `is` or `==`, and can be a key.

    Each field can be read and set. Setting one pushes nothing: the next step clears any overlap.
    `user` is yours, and can still be read once the body has been removed.
    """

    __slots__ = ("user", "_world", "_key", "_id", "_wishes", "_position", "_shape", "_tag",
                 "_parent", "_children", "__weakref__")

    angle = _Field[float, float]("In degrees, from +x toward +y.")
    mode = _Field[Mode, Mode](
        '"pushable" gives way. "solid" and "wall" do not, and "ghost" only reports.')
    weight = _Field[float, float]("Pushing a weight of 1 halves a weightless body's speed.")
    rank = _Field[int, int]("A walker never moves a body of higher rank.")
    layers = _Field[int, int]("The layers that it is on, a bit each. 0 means bit 0.")
    ignores = _Field[int, int]("Two bodies meet unless either ignores a layer of the other's.")
    one_way = _Field[bool, bool]("A solid or a wall blocks only from above, which is its own -y.")
    belt = _Field[Vector, Point]("How far it carries those on it, or in a ghost, in each step.")
    up = _Field[Vector, Point]("With an up, such as (0, -1), it stands on floors and can fall.")
    max_slope = _Field[float, float]("The steepest floor, in degrees. 0 means 50.")
    step_up = _Field[float, float]("The highest lip that it walks onto.")
    slip = _Field[float, float]("It is moved round a corner that it clips by no more than this.")
    parent: _Field[Body | None, Body | None] = _Field(
        "A ghost goes with its parent, and is removed with it.")
    senses = _Field[int, int]("The layers on which a ghost reports solids, walls and ghosts too.")
    tag = _Field[int, int]("A number of yours, which saves and recordings keep.")

    def __init__(self, world: World, key: int) -> None:
        """Use `World.add`."""
        self.user: Any = None
        self._world = world
        self._key = key
        self._id = ffi.new("shv_body_id *")
        ffi.cast("uint64_t *", self._id)[0] = key
        self._wishes: dict[int, bytes] | None = None  # the world's, while it is in the world
        self._position: Vector = (0, 0)
        self._shape: Shape | None = None  # keeps alive the polygon that the library borrows
        self._tag = 0
        self._parent: Body | None = None
        self._children: tuple[Body, ...] = ()

    def __repr__(self) -> str:
        user = "" if self.user is None else f" {self.user!r}"
        return f"<Body {self.index}{user}{'' if self.exists else ', gone'}>"

    def __copy__(self) -> Body:
        return self

    def __deepcopy__(self, memo: object) -> Body:
        """So a copy of your game's state, for rollback, names the same bodies."""
        return self

    @property
    def index(self) -> int:
        """Its number in `shove replay`. That of a removed body is used again."""
        return int(self._id.index)

    @property
    def exists(self) -> bool:
        """False once it has been removed, or its world closed."""
        return self._wishes is not None

    @property
    def position(self) -> Vector:
        """Where its shape's origin is. Setting it teleports the body."""
        return self._position if self._wishes is not None else self._raise_gone()

    @position.setter
    def position(self, position: Point) -> None:
        self._set("position", position)

    @property
    def shape(self) -> Shape:
        """Setting it asks for no room. A wish can change it only where there is."""
        with self._world._core.lock:
            fields = self._fields()
            self._shape = self._shape or shapes.wrap(fields.shape)
            return self._shape

    @shape.setter
    def shape(self, shape: Shape) -> None:
        self._set("shape", shape)

    def wish(self, by: Point = (0, 0), fall: float = 0, turn: float = 0, shape: Shape | None = None,
             holds: Body | None = None, crushes: bool = False, no_slip: bool = False,
             stops_at_hit: bool = False, drops: bool = False) -> None:
        """Says what it wishes to do in the next step, in place of any earlier wish.

        by: how far to slide. A body with an `up` walks the level part along its floor.
        fall: how far a body with an `up` falls, or if negative, rises. Ask for some in every step.
        turn, shape: degrees to turn, and a shape to take, if there is room.
        holds: a pushable body to carry or pull.
        crushes: a solid or a wall goes on when a body in its way has no room.
        no_slip: it does not slip round corners.
        stops_at_hit: it is a bullet, which goes to the first body in its way and pushes nothing.
        drops: it passes through one-way bodies.
        """
        wishes = self._wishes
        pair: Any = by
        if wishes is not None and shape is None and holds is None and not (
                crushes or no_slip or stops_at_hit or drops):
            try:
                x, y = pair
                wishes[self._key] = _pack_plain_wish(self._key, x, y, fall, turn)
                return
            except (TypeError, ValueError, struct.error):
                pass  # the slower way names the field
        wish = self._struct("shv_wish", body=self, by=by, fall=fall, turn=turn, shape=shape,
                            holds=holds, crushes=crushes, no_slip=no_slip,
                            stops_at_hit=stops_at_hit, drops=drops)
        self._world._add_wish(self, values.copy_of(wish, 1), shape)

    def try_wish(self, by: Point = (0, 0), fall: float = 0, turn: float = 0,
                 shape: Shape | None = None, holds: Body | None = None, crushes: bool = False,
                 no_slip: bool = False, stops_at_hit: bool = False, drops: bool = False) -> Step:
        """A dry run of a step with this one wish. It changes nothing."""
        wish = self._struct("shv_wish", body=self, by=by, fall=fall, turn=turn, shape=shape,
                            holds=holds, crushes=crushes, no_slip=no_slip,
                            stops_at_hit=stops_at_hit, drops=drops)
        with self._world._core.turn() as world:
            result = lib.shv_world_try(world, wish)
            self._world._core.check(result.status, self)
            return Step(result, [self._key], self._world._bodies)

    def move(self, by: Point = (0, 0), turn: float = 0, shape: Shape | None = None,
             naive: bool = False) -> Move:
        """Moves it now, whatever its mode, with all that it pushes. It gives no events."""
        move = self._struct("shv_move", by=by, turn=turn, shape=shape, naive=naive)
        with self._world._core.turn() as world:
            self._world._core.lent.add(shape)
            result = lib.shv_world_move(world, self._live_id(), move)
            self._shape = shape if result.reshaped else self._shape
            self._world._core.lent.discard(shape)
            self._world._core.check(result.status, self)
            moved = values.copy_of(result.moved, result.moved_count)
            contacts = values.copy_of(result.contacts, result.contact_count)
            self._world._follow(moved)
            bodies = self._world._bodies
        return values.read(Move, result, status=values.STATUSES[result.status],
                           moved=read_moved(moved, bodies),
                           contacts=read_contacts(contacts, bodies))

    @property
    def footing(self) -> Footing:
        """The floor, wall and ceiling that it touches now, if it has an `up`."""
        core = self._world._core
        with core.lock:
            footing = lib.shv_body_footing(core.world, self._live_id())
            core.check(footing.status, self)
            return values.read(Footing, footing, self._world._bodies)

    def remove(self) -> None:
        """Takes it out of the world, with the ghosts whose parent it is."""
        core = self._world._core
        with core.lock:
            core.check(lib.shv_body_remove(core.world, self._live_id()), self)
            family = self._family()
            self._join(None)
            for body in family:
                self._world._note_removed(self._world._living.pop(body._key))

    def _raise_gone(self) -> NoReturn:
        cause = "has been removed" if self._world._core.glue.world else "is in a closed world"
        raise GoneError(f"{self!r} {cause}")

    def _live_id(self) -> Any:
        """After a load, a body that is gone may have the id of one that is not."""
        return self._id[0] if self._wishes is not None else self._raise_gone()

    def _struct(self, c_struct: str, **fields: Any) -> Any:
        self._live_id()
        return make_struct(self._world, c_struct, fields)

    def _fields(self) -> Any:
        core = self._world._core
        fields = ffi.new("shv_body *")
        with core.lock:
            core.check(lib.shv_body_get(core.world, self._live_id(), fields), self)
        return fields

    def _set(self, name: str, value: Any) -> None:
        changed = self._struct("shv_body", **{name: value})
        core = self._world._core
        with core.lock:
            shape = value if name == "shape" else self._shape
            fields = self._fields()
            setattr(fields, name, getattr(changed, name))
            core.lent.add(shape)
            status = lib.shv_body_set(core.world, self._live_id(), fields)
            if status == lib.SHV_OK:
                self._shape, self._tag = shape, fields.tag
            core.lent.discard(shape)
            core.check(status)
            if name == "parent":
                self._join(value)
            for body in self._family():
                now = fields if body is self else body._fields()
                body._position = (now.position.x, now.position.y)

    def _join(self, parent: Body | None) -> None:
        if self._parent is not None:
            self._parent._children = tuple(each for each in self._parent._children
                                           if each is not self)
        self._parent = parent
        if parent is not None:
            parent._children += (self,)

    def _family(self) -> list[Body]:
        family = [self]
        for body in family:
            family += body._children
        return family


_ID, _SHAPE, _SHAPE_POINTER = map(ffi.typeof, ("shv_body_id", "shv_shape", "shv_shape *"))
_FIELD_TYPES = {c_struct: {name: field.type for name, field in ffi.typeof(c_struct).fields}
                for c_struct in ("shv_body", "shv_wish", "shv_move", "shv_filter")}


def _id_of(world: World, name: str, body: Body | None) -> Any:
    if body is None:
        return (0, 0)
    if not isinstance(body, Body):
        raise TypeError(f"{name} must be a body, not {body!r}")
    if body._world is not world:
        raise BadValueError(f"{name} is a body of another world")
    if not body.exists:
        raise GoneError(f"{name} names {body!r}")
    return body._id[0]


def make_struct(world: World, c_struct: str, fields: dict[str, Any]) -> Any:
    """A new struct with some of its fields filled in. It borrows any shape."""
    made = ffi.new(f"{c_struct} *")
    for name, value in fields.items():
        ctype = _FIELD_TYPES[c_struct][name]
        if ctype is _ID:
            value = _id_of(world, name, value)
        elif ctype is _SHAPE:
            value = shapes.c_shape(name, value)[0]
        elif ctype is _SHAPE_POINTER:
            value = ffi.NULL if value is None else shapes.c_shape(name, value)
        else:
            value = values.to_c(name, value, ctype)
        setattr(made, name, value)
    return made

"""Turns Python's values into the library's structs and back, by the types in its headers."""

import math
import operator
import os.path
import struct
from typing import Any, Literal, Protocol, TypeVar

from ._native import ffi, lib
from .errors import BadValueError


class Point(Protocol):
    """Two numbers, such as a tuple or a pygame.Vector2."""

    def __getitem__(self, index: int, /) -> float: ...


Pose = Point
"""Where a shape stands: (x, y), or (x, y, angle)."""
Vector = tuple[float, float]
Mode = Literal["solid", "pushable", "ghost", "wall"]
Status = Literal["ok", "work_limit", "stuck"]

MOST_COORDINATE = 1e12

T = TypeVar("T")

_VECTOR, _POSE, _ID = (ffi.typeof(name) for name in ("shv_vec2", "shv_pose", "shv_body_id"))
_CODES = {"double": "d", "_Bool": "?", "int": "i", "uint32_t": "I", "uint64_t": "Q"}
_RENAMED = {"start": "from", "end": "to"}


def names_of(enum: str) -> dict[int, Any]:
    """An enum's names in lower case, without the words that they share."""
    names = ffi.typeof(enum).elements
    shared = os.path.commonprefix(list(names.values())).rindex("_") + 1
    return {value: name[shared:].lower() for value, name in names.items()}


MODES, STATUSES = names_of("shv_mode"), names_of("shv_status")


def number(name: str, value: Any) -> float:
    try:
        return math.ldexp(value, 0)  # unlike float(), it reads no string
    except (TypeError, OverflowError):
        raise TypeError(f"{name} must be a number, not {value!r}") from None


def reach(name: str, value: float) -> float:
    length = number(name, value)
    if not length >= 0:
        raise BadValueError(f"{name} must be 0 or more, not {length:g}")
    return length


def numbers(name: str, value: Any, *counts: int) -> tuple[float, ...]:
    try:
        if len(value) in counts:
            return tuple(math.ldexp(each, 0) for each in value)
    except (TypeError, OverflowError):
        pass
    raise TypeError(f"{name} must be {' or '.join(map(str, counts))} numbers, not {value!r}")


def in_range(name: str, values: tuple[float, ...]) -> tuple[float, ...]:
    if not all(abs(each) <= MOST_COORDINATE for each in values):
        raise BadValueError(f"{name} must be from -1e12 to 1e12")
    return values


def vector(name: str, value: Point) -> tuple[float, ...]:
    return in_range(name, numbers(name, value, 2))


def pose(name: str, value: Pose) -> Any:
    x, y, angle = (*in_range(name, numbers(name, value, 2, 3)), 0)[:3]
    return lib.shv_pose_at(x, y, angle)


def _whole_number(name: str, value: Any, kind: str) -> int:
    try:
        whole = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    # Sets of layers are often written as ~bits.
    whole += 1 << 32 if kind == "uint32_t" and -(1 << 32) <= whole < 0 else 0
    if int(ffi.cast(kind, whole)) != whole:
        raise BadValueError(f"{name} is out of range: {value}")
    return whole


def to_c(name: str, value: Any, ctype: Any) -> Any:
    """What cffi takes for a field that is neither a body nor a shape."""
    if ctype is _VECTOR:
        return numbers(name, value, 2)
    if ctype.kind == "enum":
        for code, mode in MODES.items():
            if value == mode:
                return code
        raise BadValueError(f"{name} must be one of {', '.join(MODES.values())}, not {value!r}")
    if ctype.cname == "_Bool":
        return bool(value)
    if ctype.cname == "double":
        return number(name, value)
    return _whole_number(name, value, ctype.cname)


def key_of(body_id: Any) -> int:
    """An id as one number, as the layouts below read it."""
    return int(ffi.cast("uint64_t *", ffi.addressof(body_id))[0])


def from_c(value: Any, bodies: Any = None) -> Any:
    if not isinstance(value, ffi.CData):
        return value
    ctype = ffi.typeof(value)
    if ctype is _ID:
        return bodies[key_of(value)]
    if ctype is _POSE:
        return (*from_c(value.position), math.degrees(math.atan2(value.axis.y, value.axis.x)))
    return value.x, value.y


def read(kind: type[T], value: Any, bodies: Any = None, **given: Any) -> T:
    """Fills a named tuple from the struct's fields of the same names."""
    names = getattr(kind, "_fields")
    return kind(*[given[name] if name in given
                  else from_c(getattr(value, _RENAMED.get(name, name)), bodies) for name in names])


def _code_of(ctype: Any) -> str:
    if ctype.kind == "struct":
        return "Q" if ctype is _ID else "dd"
    pointer = "Q" if ffi.sizeof("void *") == 8 else "I"
    return {"enum": "i", "pointer": pointer}.get(ctype.kind) or _CODES[ctype.cname]


def layout(c_struct: str, *fields: str) -> struct.Struct:
    """Reads or writes some fields of a struct, in their order, and passes over the others. That is
    many times as fast as going through cffi."""
    form, end = "=", 0
    for name, field in ffi.typeof(c_struct).fields:
        if name in fields:
            form += f"{field.offset - end}x{_code_of(field.type)}"
            end = field.offset + ffi.sizeof(field.type)
    return struct.Struct(f"{form}{ffi.sizeof(c_struct) - end}x")


def copy_of(array: Any, count: int) -> bytes:
    return bytes(ffi.buffer(array, count * ffi.sizeof(ffi.typeof(array).item))) if count else b""

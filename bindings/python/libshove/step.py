"""What came of a step. The library's arrays are copied at once, and read when asked for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, overload

from . import values
from ._native import ffi
from .errors import BadValueError
from .results import Contact, Event, EventKind, Moved, Outcome
from .values import Status

if TYPE_CHECKING:
    from .body import Body

_EVENT = values.layout("shv_event", "kind", "a", "b", "normal", "point")
_MOVED = values.layout("shv_moved", "id", "from", "to")
_KINDS = values.names_of("shv_event_kind")


def read_moved(moved: bytes, bodies: dict[int, Body]) -> list[Moved]:
    return [Moved(bodies[key], (x0, y0), (x1, y1))
            for key, x0, y0, x1, y1 in _MOVED.iter_unpack(moved)]


def read_contacts(contacts: bytes, bodies: dict[int, Body]) -> list[Contact]:
    array = ffi.from_buffer("shv_contact[]", contacts)
    return [values.read(Contact, contact, bodies) for contact in array]


class Step(Sequence[Event]):
    """A step's events, in a sequence, with all else that came of it.

    `status` is "ok", "work_limit" if the step was cut short, or "stuck" while a body is. The game
    can go on after all three.
    """

    def __init__(self, result: Any, wishers: list[int], bodies: dict[int, Body]) -> None:
        self.status: Status = values.STATUSES[result.status]
        self._events = values.copy_of(result.events, result.event_count)
        self._moved = values.copy_of(result.moved, result.moved_count)
        self._contacts = values.copy_of(result.contacts, result.contact_count)
        self._outcomes = values.copy_of(result.outcomes, len(wishers))
        self._wishers = wishers
        self._bodies = bodies

    def events(self, *kinds: EventKind) -> list[Event]:
        """Those of some kinds, or with none named, all. A crowd has thousands of hits."""
        for kind in set(kinds).difference(_KINDS.values()):
            raise BadValueError(f"kind must be one of {', '.join(_KINDS.values())}, not {kind!r}")
        wanted = {code: name for code, name in _KINDS.items() if name in kinds or not kinds}
        bodies = self._bodies
        make = tuple.__new__  # twice as fast as Event's own
        return [make(Event, (wanted[kind], bodies[a or b], bodies[b], (nx, ny), (x, y)))
                for kind, a, b, nx, ny, x, y in _EVENT.iter_unpack(self._events) if kind in wanted]

    def outcome(self, body: Body) -> Outcome:
        """What came of a body's wish. Raises KeyError if it had none."""
        array = ffi.from_buffer("shv_outcome[]", self._outcomes)
        return values.read(Outcome, array[self._places[body]])

    @cached_property
    def moved(self) -> list[Moved]:
        """Every body whose position changed."""
        return read_moved(self._moved, self._bodies)

    @cached_property
    def contacts(self) -> list[Contact]:
        """The overlaps that GJK and EPA measured. A crowd has only its hits."""
        return read_contacts(self._contacts, self._bodies)

    @cached_property
    def _places(self) -> dict[Body, int]:
        return {self._bodies[key]: place for place, key in enumerate(self._wishers)}

    @cached_property
    def _all(self) -> list[Event]:
        return self.events()

    def __len__(self) -> int:
        return len(self._events) // _EVENT.size

    def __iter__(self) -> Iterator[Event]:
        return iter(self._all)

    @overload
    def __getitem__(self, index: int) -> Event: ...

    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...

    def __getitem__(self, index: int | slice) -> Event | list[Event]:
        return self._all[index]

    def __repr__(self) -> str:
        return f"<Step {self.status}, with {len(self)} events>"

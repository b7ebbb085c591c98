"""The exceptions. A value of the wrong type raises a plain TypeError."""

from ._native import ffi, lib

_MADE = (lib.SHV_OK, lib.SHV_WORK_LIMIT, lib.SHV_STUCK)


class ShoveError(Exception):
    """The library refused a call, which changed nothing."""


class BadValueError(ShoveError, ValueError):
    """A value is out of range, or a save is damaged. The message names the field."""


class GoneError(ShoveError):
    """The body has been removed, or its world closed."""


def check(status: int, cause: str = "") -> None:
    """Raises the exception for a status, unless the call was made."""
    if status in _MADE:
        return
    if status == lib.SHV_OUT_OF_MEMORY:
        raise MemoryError
    error = GoneError if status == lib.SHV_STALE_ID else BadValueError
    raise error(cause or ffi.string(lib.shv_status_text(status)).decode())

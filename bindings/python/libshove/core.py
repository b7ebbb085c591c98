"""The library's world, the turns that callers take with it, and the file that it records in."""

import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from ._native import ffi, lib
from .errors import GoneError, ShoveError, check


class Sink(Protocol):
    """A file that is open for bytes, or anything else with such a `write`."""

    def write(self, data: bytes, /) -> object: ...


Target = str | os.PathLike[str] | Sink


class Core:
    """It refers to no body, so it can be closed once its World has been collected."""

    def __init__(self) -> None:
        self.glue = ffi.new("glue_world *", {"world": lib.shv_world_create(ffi.NULL)})
        if not self.glue.world:
            raise MemoryError
        # cffi lets other threads run during a call.
        self.lock = threading.RLock()
        # Shapes on their way to a body, which must outlive a KeyboardInterrupt that comes between.
        self.lent: set[object] = set()
        self.recording_error: Exception | None = None
        self._is_busy = False
        self._sink: Sink | None = None
        self._own_file: Any = None

    @property
    def world(self) -> Any:
        """Use it at once, and only while holding the lock."""
        if not self.glue.world:
            raise GoneError("the world is closed")
        return self.glue.world

    def check(self, status: int, subject: object = None) -> None:
        if status != lib.SHV_OK:
            cause = ffi.string(lib.shv_world_error(self.glue.world)).decode()
            check(status, f"{subject}: {cause}" if subject else cause)

    @contextmanager
    def turn(self) -> Iterator[Any]:
        """For a call whose arrays the next such call would free. A finalizer or a signal's handler
        could make that next call in this very thread, and is refused."""
        with self.lock:
            if self._is_busy:
                raise ShoveError("the world is in the middle of another call")
            self._is_busy = True
            try:
                yield self.world
            finally:
                self._is_busy = False
            self._drain()

    def _drain(self) -> None:
        recorded = self.glue.recorded
        if self._sink is None:
            return
        data = ffi.unpack(recorded.data, recorded.size) if recorded.size else b""
        recorded.size = 0
        try:
            if data:
                self._sink.write(data)
            if self._own_file:
                self._own_file.flush()  # so that a crash loses no step
            if self.glue.world and lib.shv_world_record_status(self.glue.world) != lib.SHV_OK:
                raise MemoryError
        except Exception as error:
            self.recording_error = error.with_traceback(None)  # which would keep the world alive
            lib.glue_record(self.glue, False)
            self._let_go()
            warnings.warn(f"the recording has stopped: {error!r}", RuntimeWarning, stacklevel=5)

    def _let_go(self) -> None:
        file, self._own_file, self._sink = self._own_file, None, None
        self.glue.recorded.size = 0
        try:
            if file:
                file.close()
        except OSError as error:
            self.recording_error = self.recording_error or error.with_traceback(None)

    def record(self, target: Target | None) -> None:
        with self.lock:
            with self.turn():
                lib.glue_record(self.glue, False)
            self._let_go()
            if isinstance(target, (str, os.PathLike)):
                target = self._own_file = open(target, "wb")
            elif target is None:
                return
            elif not hasattr(target, "write"):
                raise TypeError(f"target must be a path or a file, not {target!r}")
            self._sink, self.recording_error = target, None
            with self.turn():
                lib.glue_record(self.glue, True)

    def close(self) -> None:
        with self.lock:
            if self.glue.world:
                with self.turn():
                    lib.glue_close(self.glue)
                self._let_go()
                lib.glue_free(self.glue)

"""A user's keys, mouse and tabs in any browser, by WebDriver. engines.py starts one."""

import time
import unittest
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeVar

Result = TypeVar("Result")

PATIENCE_SECONDS = 90
NAMED_KEYS = {"Backspace": "\ue003", "Tab": "\ue004", "Enter": "\ue006", "Shift": "\ue008",
              "Control": "\ue009", "Alt": "\ue00a", "Escape": "\ue00c", "ArrowLeft": "\ue012",
              "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015",
              "Delete": "\ue017", **{f"F{n}": chr(0xe030 + n) for n in range(1, 13)}}


def wait_for(what: str, look: Callable[[], Result]) -> Result:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return result


class Browser(ABC):
    @abstractmethod
    def ask(self, path: str, body: object = None, method: str | None = None) -> Any:
        """Sends the WebDriver command that has this path under a session."""

    @abstractmethod
    def read_clipboard(self) -> str: ...

    @abstractmethod
    def write_clipboard(self, text: str) -> None: ...

    def devtools(self, command: str, **parameters: object) -> Any:
        raise unittest.SkipTest(f"only Chromium has {command}")

    def evaluate(self, expression: str) -> Any:
        """Awaits a promise. The page does not take this for an act of the user's."""
        return self.ask("/execute/sync", {"script": "return window.eval(arguments[0])",
                                          "args": [expression]})

    def show_tab(self, tab: str) -> None:
        self.ask("/window", {"handle": tab})

    def set_page_size(self, width: int, height: int) -> None:
        inner = "[innerWidth, innerHeight]"
        across, down = self.evaluate(inner)
        if [across, down] != [width, height]:
            window = self.ask("/window/rect")
            self.ask("/window/rect", {"width": window["width"] + width - across,
                                      "height": window["height"] + height - down})
            wait_for("the new size", lambda: list(self.evaluate(inner)) == [width, height])

    def strike(self, *strokes: tuple[str, str]) -> None:
        """Each is "keyDown" or "keyUp", and a key that is named as a page names it."""
        actions = [{"type": kind, "value": NAMED_KEYS.get(key, key)} for kind, key in strokes]
        self.ask("/actions", {"actions": [{"type": "key", "id": "keys", "actions": actions}]})

    def key(self, kind: str, key: str) -> None:
        self.strike((kind, key))

    def press(self, *keys: str) -> None:
        self.strike(*((kind, key) for key in keys for kind in ("keyDown", "keyUp")))

    def chord(self, key: str, modifier: str = "Control") -> None:
        self.strike(("keyDown", modifier), ("keyDown", key), ("keyUp", key), ("keyUp", modifier))

    def drag(self, x: int, y: int, to_x: int, to_y: int) -> None:
        actions = [{"type": "pointerMove", "x": x, "y": y, "duration": 0},
                   {"type": "pointerDown", "button": 0},
                   {"type": "pointerMove", "x": to_x, "y": to_y, "duration": 0},
                   {"type": "pointerUp", "button": 0}]
        self.ask("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": actions}]})

    def click(self, x: int, y: int) -> None:
        self.drag(x, y, x, y)

    def touch(self, kind: str, *fingers: tuple[float, float]) -> None:
        """`kind` is "touchStart", "touchMove" or "touchEnd"."""
        self.devtools("Input.dispatchTouchEvent", type=kind,
                      touchPoints=[{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(fingers)])

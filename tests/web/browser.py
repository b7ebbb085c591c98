"""A headless Chromium, driven through chromedriver by the WebDriver and DevTools protocols."""

import base64
import json
import os
import re
import shutil
import subprocess
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

Result = TypeVar("Result")

PATIENCE_SECONDS = 90
ALT, CONTROL, SHIFT = 1, 2, 8
KEY_CODES = {"Backspace": 8, "Tab": 9, "Enter": 13, "Control": 17, "Escape": 27, " ": 32,
             "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Delete": 46,
             ".": 190, "[": 219, "]": 221, **{f"F{n}": 111 + n for n in range(1, 13)}}
KEY_PLACES = {"Control": "ControlLeft", " ": "Space", ".": "Period", "[": "BracketLeft",
              "]": "BracketRight"}


def wait_for(what: str, look: Callable[[], Result]) -> Result:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return result


class Browser:
    def __init__(self, folder: Path) -> None:
        log = folder / "driver.log"
        with log.open("w") as output:
            self.driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=output)
        port = wait_for("chromedriver",
                        lambda: re.findall(r"successfully on port (\d+)", log.read_text()))
        self.address = f"http://127.0.0.1:{port[0]}/session"
        flags = ["--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage",
                 "--disable-background-networking", "--disable-component-update", "--disable-sync",
                 "--no-first-run", "--no-proxy-server", f"--user-data-dir={folder}/profile",
                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # Chromium will not start as root with one
        wishes = {"goog:chromeOptions": {"binary": shutil.which("chromium"), "args": flags},
                  "goog:loggingPrefs": {"browser": "SEVERE"},
                  "timeouts": {"script": 1000 * PATIENCE_SECONDS}}
        try:
            session = self.ask("", {"capabilities": {"alwaysMatch": wishes}})
        except BaseException:
            self.driver.terminate()
            raise
        self.address += "/" + session["sessionId"]

    def close(self) -> None:
        try:
            self.ask("", method="DELETE")
        finally:
            self.driver.terminate()
            self.driver.wait()

    def ask(self, path: str, body: object = None, method: str | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.address + path, data, method=method)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with direct.open(request, timeout=2 * PATIENCE_SECONDS) as response:
                return json.load(response)["value"]
        except urllib.error.HTTPError as error:
            raise AssertionError(json.load(error)["value"]["message"]) from None

    def devtools(self, command: str, **parameters: object) -> Any:
        return self.ask("/goog/cdp/execute", {"cmd": command, "params": parameters})

    def evaluate(self, expression: str) -> Any:
        """The page does not take this for an act of the user's."""
        reply = self.devtools("Runtime.evaluate", expression=expression, returnByValue=True,
                              awaitPromise=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def screenshot(self) -> bytes:
        return base64.b64decode(self.ask("/screenshot"))

    def key(self, kind: str, key: str, modifiers: int = 0) -> None:
        """`kind` is "keyDown" or "keyUp", and `key` is named as a page names it."""
        place = KEY_PLACES.get(key, key if len(key) > 1 else
                               f"{'Digit' if key.isdigit() else 'Key'}{key.upper()}")
        types = kind == "keyDown" and len(key) == 1 and not modifiers & CONTROL
        self.devtools("Input.dispatchKeyEvent", type=kind, key=key, code=place, modifiers=modifiers,
                      windowsVirtualKeyCode=KEY_CODES.get(key) or ord(key.upper()),
                      text=key if types else "")

    def press(self, *keys: str) -> None:
        for key in keys:
            self.key("keyDown", key)
            self.key("keyUp", key)

    def chord(self, key: str) -> None:
        self.key("keyDown", "Control", CONTROL)
        self.key("keyDown", key, CONTROL)
        self.key("keyUp", key, CONTROL)
        self.key("keyUp", "Control")

    def mouse(self, kind: str, x: float, y: float) -> None:
        self.devtools("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def drag(self, x: float, y: float, to_x: float, to_y: float) -> None:
        self.mouse("mouseMoved", x, y)
        self.mouse("mousePressed", x, y)
        self.mouse("mouseMoved", to_x, to_y)
        self.mouse("mouseReleased", to_x, to_y)

    def click(self, x: float, y: float) -> None:
        self.drag(x, y, x, y)

    def touch(self, kind: str, *fingers: tuple[float, float]) -> None:
        """`kind` is "touchStart", "touchMove" or "touchEnd"."""
        self.devtools("Input.dispatchTouchEvent", type=kind,
                      touchPoints=[{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(fingers)])

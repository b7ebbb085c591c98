"""What the browser's tests share: a server for the site, and a user who visits it."""

import base64
import json
import shutil
import tempfile
import threading
import unittest
import zlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from browser import Browser, wait_for

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / "build-web/site"
PICTURES = ROOT / "build-web/pictures"
FOLDER = "/some/folder/"

ROOM: dict[str, object] = {
    "name": "Room", "player": {"shape": "box", "size": [40, 40]},
    "objects": [{"mode": "pushable", "shape": "box", "size": [40, 40], "position": [60, 0]}],
    "goals": [{"shape": "box", "size": [200, 200], "position": [200, 0]}]}
PAIR = {"a": {"shape": "box", "size": [40, 40]},
        "b": {"shape": "circle", "radius": 20, "position": [30, 5]}, "claim": [3, 4]}


def pack(kind: str, value: object) -> str:
    """A link's fragment, made as docs/browser.md says."""
    text = json.dumps(value).encode()
    data = base64.urlsafe_b64encode(zlib.compress(text)).decode().rstrip("=")
    return f"{kind}={data}.{len(text)}"


def unpack(link: str) -> Any:
    data = link.split("=")[-1].split(".")[0]
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(data + "==")))


class Host(SimpleHTTPRequestHandler):
    """Serves the site from FOLDER alone. A file named in `held` waits for its event, and one in
    `replaced` gives way to another, or is missing."""

    held: dict[str, threading.Event] = {}
    replaced: dict[str, str] = {}

    def translate_path(self, path: str) -> str:
        name = path.removeprefix(FOLDER) if path.startswith(FOLDER) else "missing"
        if name in self.held:
            self.held[name].wait()
        return str(SITE / Path(self.replaced.get(name, name)).name)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *values: object) -> None:
        pass


class Visit(unittest.TestCase):
    """Each test has a new tab and empty storage. It fails if the page reports an error."""

    browser: Browser
    folder: Path
    origin: str

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder, ignore_errors=True)
        server = ThreadingHTTPServer(("127.0.0.1", 0), Host)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.server_close)
        cls.addClassCleanup(server.shutdown)
        cls.origin = f"http://127.0.0.1:{server.server_port}"
        cls.browser = Browser(cls.folder)
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.first_tab: str = self.browser.ask("/window")
        self.tab = self.open_tab()
        self.downloads = Path(tempfile.mkdtemp(dir=self.folder))
        self.browser.devtools("Storage.clearDataForOrigin", origin=self.origin, storageTypes="all")
        self.browser.devtools("Browser.setDownloadBehavior", behavior="allow",
                              downloadPath=str(self.downloads))
        self.browser.devtools("Browser.grantPermissions", origin=self.origin,
                              permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])

    def tearDown(self) -> None:
        PICTURES.mkdir(exist_ok=True)
        (PICTURES / f"{self.id().split('.')[-1]}.png").write_bytes(self.browser.screenshot())
        errors = self.take_errors()
        for tab in set(self.browser.ask("/window/handles")) - {self.first_tab}:
            self.show_tab(tab)
            self.browser.ask("/window", method="DELETE")
        self.show_tab(self.first_tab)
        self.assertEqual(errors, [])

    def take_errors(self) -> list[str]:
        return [entry["message"] for entry in self.browser.ask("/se/log", {"type": "browser"})]

    def open_tab(self) -> str:
        tab: str = self.browser.ask("/window/new", {"type": "tab"})["handle"]
        self.show_tab(tab)
        self.set_screen(1280, 720)
        return tab

    def show_tab(self, tab: str) -> None:
        self.browser.ask("/window", {"handle": tab})
        self.browser.devtools("Page.bringToFront")

    def set_screen(self, width: int, height: int, density: int = 1, phone: bool = False) -> None:
        self.browser.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height,
                              deviceScaleFactor=density, mobile=phone)
        self.browser.devtools("Emulation.setTouchEmulationEnabled", enabled=phone, maxTouchPoints=5)

    def before_loading(self, script: str) -> None:
        self.browser.devtools("Page.addScriptToEvaluateOnNewDocument", source=script)

    def go(self, fragment: str = "") -> None:
        """In a tab that has the game open, only the fragment changes."""
        link = self.origin + FOLDER + (f"#{fragment}" if fragment else "")
        self.browser.ask("/url", {"url": link})

    def start(self, fragment: str = "") -> None:
        self.go(fragment)
        self.wait_until_loaded()

    def reload(self) -> None:
        self.browser.ask("/refresh", {})
        self.wait_until_loaded()

    def wait_until_loaded(self) -> None:
        self.wait_until("document.getElementById('cover').hidden")
        self.let_frames_pass()

    def let_frames_pass(self, count: int = 2) -> None:
        self.browser.evaluate(f"""(async () => {{
            for (let i = 0; i < {count}; i++) await new Promise(requestAnimationFrame);
        }})()""")

    def wait_until(self, expression: str) -> Any:
        return wait_for(expression, partial(self.browser.evaluate, expression))

    def title(self) -> str:
        self.let_frames_pass()
        return str(self.browser.evaluate("document.title"))

    def wait_for_title(self, words: str) -> None:
        self.wait_until(f"document.title.includes({json.dumps(words)})")

    def wait_for_message(self, words: str) -> None:
        self.wait_until(f"message.textContent.includes({json.dumps(words)})")

    def picture(self) -> str:
        self.let_frames_pass()
        return str(self.browser.evaluate("canvas.toDataURL()"))

    def stored(self, path: str) -> Any:
        return json.loads(self.wait_until(f"localStorage.getItem({json.dumps('/shove/' + path)})"))

    def downloaded(self, name: str) -> bytes:
        path = self.downloads / name
        wait_for(f"the download of {name}", lambda: path.exists() and path.stat().st_size)
        return path.read_bytes()

    def put_on_clipboard(self, text: str) -> None:
        self.browser.evaluate(f"navigator.clipboard.writeText({json.dumps(text)})")

    def copied(self, words: str) -> str:
        look = f"navigator.clipboard.readText().then(t => t.includes({json.dumps(words)}) && t)"
        return str(self.wait_until(look))

    def choose_command(self, rows_from_last: int) -> None:
        """Takes the menu's command that is so many rows above its last. Call it in the first scene
        or in one's own, where the menu opens at its top left."""
        self.browser.press("Escape", "ArrowLeft", *["ArrowUp"] * (rows_from_last + 1), "Enter")

    def add_box(self) -> None:
        """Opens the editor, and draws one more object."""
        self.browser.press("F2")
        self.wait_for_title("Editor")
        self.browser.press("2")
        self.browser.drag(250, 346, 290, 386)
        self.let_frames_pass()

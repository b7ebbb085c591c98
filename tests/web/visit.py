"""What the browser's tests share: a server for the site, and a user who visits it."""

import atexit
import base64
import json
import os
import tempfile
import threading
import unittest
import zlib
from contextlib import ExitStack
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from browser import wait_for
from engines import ENGINES, Engine

ROOT = Path(__file__).resolve().parents[2]
ENGINE = os.environ.get("SHOVE_BROWSER", "chromium")
SITE = ROOT / "build-web/site"
PICTURES = ROOT / "build-web/pictures" / ENGINE
FOLDER, ELSEWHERE = "/some/folder/", "/elsewhere"

# The request is synchronous, so that a test cannot end before the report arrives.
REPORT_ERRORS = """{
    const report = console.error = (error) => {
        const request = new XMLHttpRequest();
        request.open('POST', '/', false);
        request.send(String(error));
    };
    addEventListener('error', (event) => report(event.message ?? event.target.outerHTML), true);
    addEventListener('unhandledrejection', (event) => report(event.reason));
}"""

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
    """Serves the site from FOLDER alone, and an empty page at ELSEWHERE. A file named in `held`
    waits for its event, and one in `replaced` gives way to another, or is missing. The game's page
    first runs `scripts`, and what it posts is added to `errors`. What it puts is a download."""

    held: dict[str, threading.Event] = {}
    replaced: dict[str, str] = {}
    scripts: list[str] = []
    errors: list[str] = []

    def translate_path(self, path: str) -> str:
        name = path.removeprefix(FOLDER) if path.startswith(FOLDER) else "missing"
        if name in self.held:
            self.held[name].wait()
        return str(SITE / Path(self.replaced.get(name, name)).name)

    def send_page(self, page: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        super().end_headers()  # no-store would keep the page out of the back-forward cache
        self.wfile.write(page.encode())

    def do_GET(self) -> None:
        if self.path == FOLDER:
            scripts = "".join(f"<script>{script}</script>" for script in self.scripts)
            self.send_page((SITE / "index.html").read_text().replace("<body>", "<body>" + scripts))
        elif self.path == ELSEWHERE:
            self.send_page('<!DOCTYPE html><title>Elsewhere</title><link rel="icon" href="data:,">')
        else:
            super().do_GET()

    def read_body(self) -> bytes:
        return self.rfile.read(int(self.headers["Content-Length"]))

    def do_POST(self) -> None:
        self.errors.append(self.read_body().decode())
        self.send_page("")

    def do_PUT(self) -> None:
        (shared_browser().downloads / Path(unquote(self.path)).name).write_bytes(self.read_body())
        self.send_page("")

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *values: object) -> None:
        pass


@cache
def shared_browser() -> Engine:
    cleanup = ExitStack()
    atexit.register(cleanup.close)
    folder = cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
    return ENGINES[ENGINE](Path(folder), cleanup)


class Visit(unittest.TestCase):
    """Each test has a new tab, and a new origin with empty storage. It fails if the page reports an
    error, and is skipped where it needs what only Chromium can emulate."""

    used_ports: set[int] = set()

    def setUp(self) -> None:
        self.browser = shared_browser()
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.origin = self.serve()
        Host.scripts, Host.errors = [REPORT_ERRORS, self.browser.PAGE_SCRIPT], []
        for download in self.browser.downloads.iterdir():
            download.unlink()
        self.first_tab: str = self.browser.ask("/window")
        self.addCleanup(self.close_tabs)
        self.tab = self.open_tab()

    def tearDown(self) -> None:
        if picture := self.browser.evaluate("window.canvas?.toDataURL().split(',')[1]"):
            PICTURES.mkdir(parents=True, exist_ok=True)
            (PICTURES / f"{self.id().split('.')[-1]}.png").write_bytes(base64.b64decode(picture))
        self.assertEqual(self.take_errors(), [])

    def serve(self) -> str:
        server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), Host))
        if server.server_port in self.used_ports:
            return self.serve()
        self.used_ports.add(server.server_port)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"

    def take_errors(self) -> list[str]:
        errors, Host.errors = Host.errors, []
        return errors

    def open_tab(self) -> str:
        tab: str = self.browser.ask("/window/new", {"type": "tab"})["handle"]
        self.show_tab(tab)
        self.browser.set_page_size(1280, 720)
        return tab

    def show_tab(self, tab: str) -> None:
        self.browser.show_tab(tab)

    def close_tab(self, tab: str) -> None:
        """Show another tab next."""
        self.show_tab(tab)
        self.browser.ask("/window", method="DELETE")

    def close_tabs(self) -> None:
        self.browser.ask("/actions", method="DELETE")  # lets go of the keys
        for tab in set(self.browser.ask("/window/handles")) - {self.first_tab}:
            self.close_tab(tab)
        self.show_tab(self.first_tab)

    def set_screen(self, width: int, height: int, density: int = 1, phone: bool = False) -> None:
        self.browser.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height,
                              deviceScaleFactor=density, mobile=phone)
        self.browser.devtools("Emulation.setTouchEmulationEnabled", enabled=phone, maxTouchPoints=5)

    def before_loading(self, script: str) -> None:
        """For each page of the game that loads from now on, in any tab."""
        Host.scripts.append(script)

    def leave(self) -> None:
        """Goes to another page, from which `back` returns."""
        self.browser.ask("/url", {"url": self.origin + ELSEWHERE})

    def back(self) -> None:
        self.browser.ask("/back", {})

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
        self.wait_until("document.getElementById('cover')?.hidden")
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
        path = self.browser.downloads / name
        wait_for(f"the download of {name}", lambda: path.exists() and path.stat().st_size)
        return path.read_bytes()

    def put_on_clipboard(self, text: str) -> None:
        self.browser.write_clipboard(text)

    def copied(self, words: str) -> str:
        wait_for(f"a copy of {words}", lambda: words in self.browser.read_clipboard())
        return self.browser.read_clipboard()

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

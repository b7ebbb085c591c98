"""The site as a host and a visitor meet it: its size, its loading, and its place in the window."""

import gzip
import threading
from unittest.mock import patch

from visit import FOLDER, SITE, Host, Visit

MOST_GZIPPED_BYTES = 1_500_000


class Site(Visit):
    def test_the_whole_site_is_within_its_budget(self) -> None:
        size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in SITE.iterdir())
        self.assertLess(size, MOST_GZIPPED_BYTES)

    def test_the_font_is_renamed_and_its_licence_comes_along(self) -> None:
        self.assertIn("SIL OPEN FONT LICENSE", (SITE / "licences.txt").read_text())
        for name in ("ShoveSans.ttf", "ShoveSansBold.ttf"):
            font = (SITE / name).read_bytes()
            self.assertIn("Shove Sans".encode("utf-16-be"), font)
            self.assertFalse(b"Nanum" in font or "Nanum".encode("utf-16-be") in font)

    def test_it_fetches_only_from_its_own_folder(self) -> None:
        self.start()
        self.browser.press("F3", "Escape", "i", "Escape", "F2")
        self.wait_for_title("Editor")
        fetched = self.browser.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
        self.assertIn(self.origin + FOLDER + "game.wasm", fetched)
        self.assertEqual({link.rsplit("/", 1)[0] + "/" for link in fetched}, {self.origin + FOLDER})

    def test_it_shows_its_progress_while_it_loads(self) -> None:
        arrival = threading.Event()
        self.addCleanup(arrival.set)
        with patch.dict(Host.held, {"game.wasm": arrival}):
            self.go()
            self.wait_until("progress.position > 0.2")
            self.assertTrue(self.browser.evaluate("progress.checkVisibility()"))
            self.assertLess(self.browser.evaluate("progress.position"), 1)
        arrival.set()
        self.wait_until_loaded()
        self.assertEqual(self.browser.evaluate("progress.position"), 1)

    def assert_fails(self, cause: str) -> None:
        self.browser.ask("/url", {"url": "about:blank"})
        self.go()
        self.wait_until("failure.checkVisibility()")
        self.assertIn(cause, self.browser.evaluate("failure.innerText"))
        self.take_errors()

    def test_a_failure_to_load_is_explained(self) -> None:
        for name, replacement, cause in [("game.wasm", "missing", "game.wasm: HTTP 404"),
                                         ("game.wasm", "icon.svg", "CompileError"),
                                         ("ShoveSans.ttf", "icon.svg", "cannot open the font"),
                                         ("game.js", "missing", "could not run")]:
            with patch.dict(Host.replaced, {name: replacement}):
                self.assert_fails(cause)
        self.before_loading("delete window.WebAssembly")
        self.assert_fails("WebAssembly")

    def test_it_fills_the_window_with_the_screens_own_pixels(self) -> None:
        self.start("level=hook")
        for width, height, density in [(1280, 720, 1), (700, 500, 1), (700, 500, 2), (999, 701, 2)]:
            self.set_screen(width, height, density)
            self.wait_until(f"canvas.width == {width * density}")
            self.wait_until(f"canvas.height == {height * density}")
            box = self.browser.evaluate("canvas.getBoundingClientRect().toJSON()")
            self.assertEqual([box[side] for side in ("left", "top", "right", "bottom")],
                             [0, 0, width, height])
            self.let_frames_pass()
            corner = "canvas.getContext('2d').getImageData(1, canvas.height - 2, 1, 1).data[2]"
            self.assertGreater(self.browser.evaluate(corner), 0)

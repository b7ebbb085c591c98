"""The program's stack: the deepest work fits in it, and an overflow does not go unnoticed."""

import base64
import re
import zlib

from visit import ROOT, Visit, pack

BUILD_RULES = (ROOT / "ports/web/CMakeLists.txt").read_text()
STACK_BYTES = int(re.findall(r"set\(stack_bytes (\d+)\)", BUILD_RULES)[0])

# The page keeps its program to itself, so this catches it as Emscripten fills it in.
CATCH_PROGRAM = """Object.defineProperty(Object.prototype, 'stackAlloc', {set(value) {
    window.program = Object.defineProperty(this, 'stackAlloc', {value, writable: true});
}})"""
# The stack starts as zeros, but for a mark at its far end.
BYTES_USED = """program.HEAPU8
    .subarray(program._emscripten_stack_get_end() + 16, program._emscripten_stack_get_base())
    .slice().reverse().findLastIndex((byte) => byte != 0)"""

BOX = {"shape": "box", "size": [50, 30], "position": [40, -24], "angle": -15}
ELLIPSE = {"shape": "ellipse", "size": [140, 60], "angle": 20}
HOOK = {"shape": "polygon",
        "points": [[-50, -50], [100, -50], [100, 0], [0, 0], [0, 100], [-50, 100]]}


class Stack(Visit):
    def setUp(self) -> None:
        super().setUp()
        self.before_loading(CATCH_PROGRAM)

    def assert_half_is_spare(self) -> None:
        self.let_frames_pass()
        self.assertTrue(self.browser.evaluate("failure.hidden"))
        self.assertIn(self.browser.evaluate(BYTES_USED), range(1, STACK_BYTES // 2))

    def test_the_inspector_steps_through_curved_and_concave_pairs(self) -> None:
        self.start()
        for a, b in [(ELLIPSE, BOX), (HOOK, ELLIPSE), (HOOK, HOOK | {"position": [20, 10]})]:
            self.go(pack("pair", {"a": a, "b": b}))
            self.wait_for_title("Inspector")
            answer = self.picture()
            self.browser.press("[")
            self.assertNotEqual(self.picture(), answer)
            self.assert_half_is_spare()
            self.browser.press("Escape")
            self.wait_until("!document.title.includes('Inspector')")

    def test_every_screen_fits(self) -> None:
        self.start("level=concave")
        for key, words in [("F3", "Lesson"), ("F1", "Help"), ("F2", "Editor")]:
            self.browser.press(key)
            self.wait_for_title(words)
            self.assert_half_is_spare()
            self.browser.press("Escape")

    def test_the_most_deeply_nested_link_fits(self) -> None:
        text = b'{"a":' * 5000
        data = base64.urlsafe_b64encode(zlib.compress(text)).decode().rstrip("=")
        self.start(f"scene={data}.{len(text)}")
        self.wait_for_message("cannot be used")
        self.assert_half_is_spare()

    def test_an_overflow_ends_the_game_and_says_why(self) -> None:
        self.start()
        take = """(() => {
            const top = program.stackSave();
            try { program.stackAlloc(%d); } catch {}
            program.stackRestore(top);
            return failure.hidden ? '' : failure.innerText;
        })()"""
        self.assertEqual(self.browser.evaluate(take % (STACK_BYTES - 64)), "")
        self.assertIn("stack overflow", self.browser.evaluate(take % (STACK_BYTES + 64)))
        self.take_errors()

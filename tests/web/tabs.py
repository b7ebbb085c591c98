"""What a user does with levels of their own, in any of several tabs."""

import json
from typing import Any

from browser import wait_for
from visit import ROOM, ROOT, Visit, pack, unpack

SCENES = "/shove/scenes/"


class Tabs(Visit):
    def start_room(self, name: str) -> None:
        self.start(pack("scene", ROOM | {"name": name}))
        self.wait_for_title(name)

    def toggle_editor(self) -> None:
        was_open = "Editor" in self.title()
        self.browser.press("F2")
        wait_for("F2", lambda: ("Editor" in self.title()) != was_open)

    def draw_box(self, place: int = 0) -> None:
        x, y = 100 + 50 * (place % 16), 440 + 50 * (place // 16 % 4)
        self.browser.press("2")
        self.browser.drag(x, y, x + 40, y + 40)
        self.let_frames_pass()

    def save(self, name: str = "") -> None:
        """If the editor asks for a name, types this one over its offer."""
        self.browser.chord("s")
        self.let_frames_pass()
        if not self.browser.evaluate("field.hidden"):
            self.wait_until("document.activeElement == field")
            self.browser.press(*name, "Enter")
            self.let_frames_pass()

    def choose_own_level(self, row: int = 0) -> None:
        """Call it while playing the first scene or one's own."""
        self.browser.press("Escape", "ArrowLeft", "ArrowLeft", *["ArrowDown"] * row)

    def delete_own_level(self, row: int = 0) -> None:
        self.choose_own_level(row)
        self.browser.press("Delete", "Enter")
        self.wait_for_message("Deleted")
        self.browser.press("Escape")

    def come_back(self) -> None:
        self.back()
        self.wait_until_loaded()

    def message(self) -> str:
        self.let_frames_pass()
        return str(self.browser.evaluate("message.textContent"))

    def shown_scene(self) -> Any:
        """Learns it from the link that the tab copies. Closes the editor if it is open."""
        if "Editor" in self.title():
            self.toggle_editor()
        self.browser.evaluate("""window.link = null;
            navigator.clipboard.writeText = async (text) => (window.link = text); 0""")
        self.browser.press("k")
        link = self.wait_until("window.link")
        return unpack(link) if "#scene=" in link else None

    def levels(self) -> dict[str, Any]:
        items = self.browser.evaluate("Object.entries(localStorage)")
        return {key.removeprefix(SCENES).removesuffix(".json"): json.loads(text)
                for key, text in items if key.startswith(SCENES)}

    def object_counts(self) -> dict[str, int]:
        return {name: len(level["objects"]) for name, level in self.levels().items()}

    def says_not_saved(self) -> bool:
        """Nothing else at the right of the editor's top strip is orange."""
        self.let_frames_pass()
        return bool(self.browser.evaluate("""canvas.getContext('2d').getImageData(900, 64, 100, 24)
            .data.some((red, i, bytes) => i % 4 == 0 && red > bytes[i + 2] + 60)"""))

    def fill_storage(self, room: int = 0) -> None:
        self.browser.evaluate(f"""localStorage.setItem('room', 'x'.repeat({room}));
            for (let size = 1 << 23; size >= 1; size >>= 1) {{
                try {{ localStorage.setItem(size, 'x'.repeat(size)); }} catch {{}}
            }}
            localStorage.setItem('room', '')""")

    def win(self) -> None:
        """Call it in a level that has just opened, and that arrows alone can win."""
        name = self.browser.evaluate("location.hash").removeprefix("#level=")
        solution = json.loads((ROOT / f"assets/levels/{name}.json").read_text())["solution"]
        self.browser.press(".")  # which pauses
        for step in solution.split():
            way, ticks = step.split(":")
            self.browser.key("keyDown", f"Arrow{way.title()}")
            self.browser.press(*"." * int(ticks))
            self.browser.key("keyUp", f"Arrow{way.title()}")
        self.wait_for_title("Solved")

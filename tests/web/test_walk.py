"""A seeded walk of three tabs, which never loses work that the game called kept.
SHOVE_WALK="SEED STEPS" takes another walk."""

import os
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from browser import wait_for
from tabs import Tabs

SEED, STEPS = map(int, os.environ.get("SHOVE_WALK", "1 30").split())


@dataclass
class Tab:
    handle: str
    scenes: list[Any] = field(default_factory=list)  # each stage of the one that is open
    is_owed: bool = False  # the last is unsaved, and the game said that it had a copy
    is_away: bool = False


class Walk(Tabs):
    def setUp(self) -> None:
        super().setUp()
        self.random = random.Random(SEED)
        self.step = 0
        self.saved: dict[str, Any] = {}
        self.copies: list[Any] = []

    def forget_copy(self, scene: Any) -> None:
        self.copies = [copy for copy in self.copies if copy != scene]

    def note_opened(self, tab: Tab) -> None:
        if tab.is_owed:
            self.copies.append(tab.scenes[-1])
        tab.scenes, tab.is_owed = [self.shown_scene()], False

    def note_returned(self, tab: Tab) -> None:
        if tab.is_owed:
            self.assertEqual(self.shown_scene(), tab.scenes[-1])
        else:
            tab.scenes.append(self.shown_scene())
            if not tab.scenes[-1]:  # its file was deleted while it was away
                self.open_room(tab)

    def open_room(self, tab: Tab) -> None:
        self.start_room(f"Room {self.step} of {tab.handle}")
        self.note_opened(tab)

    def open_level(self, tab: Tab) -> None:
        if levels := self.levels():
            self.choose_own_level(self.random.randrange(min(len(levels), 11)))
            self.browser.press("Enter")
            self.note_opened(tab)

    def edit(self, tab: Tab, reloads: bool = False) -> None:
        before = tab.scenes[-1]
        self.toggle_editor()
        self.draw_box(self.step)
        if reloads:
            self.reload()
        self.toggle_editor()
        self.assertIn("The menu has a copy", self.message())
        self.forget_copy(before)
        tab.scenes.append(self.shown_scene())
        tab.is_owed = True
        self.assertEqual(tab.scenes[-1]["objects"][:-1], before["objects"])

    def edit_and_reload(self, tab: Tab) -> None:
        self.edit(tab, reloads=True)

    def save_level(self, tab: Tab) -> None:
        self.toggle_editor()
        self.save(f"level{self.step}")
        self.assertFalse(self.says_not_saved())
        name = self.message().split(" as " if "Downloaded" in self.message() else " to ")[-1]
        name = name.removesuffix(".json")
        self.assertIn(self.saved.get(name, tab.scenes[-1]), tab.scenes)
        self.saved[name], tab.is_owed = tab.scenes[-1], False
        self.forget_copy(tab.scenes[-1])
        self.toggle_editor()

    def delete(self, tab: Tab) -> None:
        if levels := self.levels():
            self.delete_own_level(self.random.randrange(min(len(levels), 11)))
            name = self.message().removeprefix("Deleted: ")
            self.saved.pop(name, None)
            self.forget_copy(levels.get(name))
            tab.is_owed &= levels.get(name) != tab.scenes[-1]

    def refresh(self, tab: Tab) -> None:
        self.reload()
        self.note_returned(tab)

    def go_away(self, tab: Tab) -> None:
        self.leave()
        tab.is_away = True

    def go_back_from_editor(self, tab: Tab) -> None:
        self.toggle_editor()
        self.back()
        wait_for("the editor to close", lambda: "Editor" not in self.title())
        self.assertEqual(self.shown_scene(), tab.scenes[-1])

    def check_storage(self, tabs: list[Tab]) -> None:
        """A tab that is running makes its copy anew as soon as word of the loss reaches it."""
        owed = [tab.scenes[-1] for tab in tabs if tab.is_owed and not tab.is_away]
        wait_for("a copy of each tab's work",
                 lambda: all(scene in self.levels().values() for scene in owed))
        levels = self.levels()
        self.assertEqual({name: levels.get(name) for name in self.saved}, self.saved)
        for copy in self.copies:
            self.assertIn(copy, list(levels.values()))

    def test_no_order_of_steps_loses_work(self) -> None:
        tabs = []
        for _ in range(3):
            tabs.append(Tab(self.open_tab()))
            self.open_room(tabs[-1])
        steps: list[Callable[[Tab], None]] = [
            self.edit, self.edit, self.edit_and_reload, self.save_level, self.save_level,
            self.delete, self.delete, self.open_level, self.open_level, self.open_room,
            self.refresh, self.go_away, self.go_back_from_editor]
        for self.step in range(STEPS):
            tab, take = self.random.choice(tabs), self.random.choice(steps)
            try:
                self.show_tab(tab.handle)
                if tab.is_away:
                    self.come_back()
                    tab.is_away = False
                    self.note_returned(tab)
                    self.check_storage(tabs)
                take(tab)
                self.check_storage(tabs)
            except AssertionError as error:
                error.add_note(f"at step {self.step}, {take.__name__} in tab {tabs.index(tab)}")
                raise

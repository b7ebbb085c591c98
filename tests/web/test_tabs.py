"""Tabs that share one storage, and what each says of its work."""

import json

from browser import wait_for
from tabs import Tabs
from visit import ROOT

COPY = "scene-unsaved-1"


class Sharing(Tabs):
    def edit_room(self, name: str) -> None:
        self.start_room(name)
        self.toggle_editor()
        self.draw_box()

    def test_a_tab_that_is_left_alone_deletes_nothing(self) -> None:
        self.edit_room("Hall")
        self.stored(f"scenes/{COPY}.json")
        self.save()
        self.downloaded("Hall.json")
        self.open_tab()
        self.edit_room("Cellar")
        self.let_frames_pass(90)
        self.reload()
        self.assertEqual(self.object_counts(), {"Hall": 2, COPY: 2})
        self.assertEqual(len(self.shown_scene()["objects"]), 2)

    def spoil_the_copy(self, deletes: bool) -> None:
        self.open_tab()
        self.start()
        if deletes:
            self.delete_own_level()
        else:
            self.choose_own_level()
            self.browser.press("Enter")
            self.wait_for_title("Hall")
            self.toggle_editor()
            self.draw_box(1)
        self.let_frames_pass(30)
        self.show_tab(self.tab)

    def discard_pages_that_are_left(self) -> None:
        """Chromium caches no page that listens for unload. Any other loads anew."""
        self.before_loading("""addEventListener('unload', () => {});
            addEventListener('pageshow', (event) => {
                if (event.persisted) {
                    event.stopImmediatePropagation();
                    cover.hidden = false;
                    location.reload();
                }
            })""")

    def keep_work_from_another_tab(self, deletes: bool, is_away: bool) -> None:
        if is_away:  # and cannot run again, as if the browser had discarded it
            self.discard_pages_that_are_left()
        self.edit_room("Hall")
        self.toggle_editor()
        self.wait_for_message("The menu has a copy")
        work = self.shown_scene()
        if is_away:
            self.leave()
        self.spoil_the_copy(deletes)
        (self.come_back if is_away else self.reload)()
        self.assertEqual(self.shown_scene(), work)
        self.assertEqual(sorted(self.object_counts().values()), [2] if deletes else [2, 3])

    def test_work_outlives_another_tabs_change_to_its_copy(self) -> None:
        self.keep_work_from_another_tab(deletes=False, is_away=False)

    def test_work_outlives_another_tabs_deleting_its_copy(self) -> None:
        self.keep_work_from_another_tab(deletes=True, is_away=False)

    def test_work_outlives_a_change_to_its_copy_while_its_tab_is_away(self) -> None:
        self.keep_work_from_another_tab(deletes=False, is_away=True)

    def test_work_outlives_the_deleting_of_its_copy_while_its_tab_is_away(self) -> None:
        self.keep_work_from_another_tab(deletes=True, is_away=True)

    def test_work_under_a_lesson_outlives_a_change_to_its_copy(self) -> None:
        self.discard_pages_that_are_left()
        self.edit_room("Hall")
        self.browser.press("F3")
        self.wait_for_title("Lesson")
        self.leave()
        self.spoil_the_copy(deletes=False)
        self.come_back()
        self.assertIn("Hall · Lesson", self.title())
        self.assertEqual(sorted(self.object_counts().values()), [2, 3])

    def test_a_tab_that_comes_back_keeps_the_wins_of_another(self) -> None:
        self.start("level=ramp")
        self.leave()
        self.open_tab()
        self.start("level=scoop")
        self.win()
        self.wait_until("localStorage.getItem('/shove/progress.json')?.includes('scoop')")
        self.show_tab(self.tab)
        self.come_back()
        self.win()
        self.wait_until("localStorage.getItem('/shove/progress.json').includes('ramp')")
        self.assertEqual(sorted(self.stored("progress.json")["won"]), ["ramp", "scoop"])

    def test_a_win_in_another_tab_shows_in_the_menu(self) -> None:
        heading = "canvas.getContext('2d').getImageData(400, 130, 200, 120).data.join()"
        self.start("level=scoop")
        self.browser.press("Escape")
        self.wait_for_title("Menu")
        before = str(self.browser.evaluate(heading))
        self.open_tab()
        self.start("level=ramp")
        self.win()
        self.show_tab(self.tab)
        wait_for("the mark of the win", lambda: str(self.browser.evaluate(heading)) != before)

    def test_the_name_of_a_deleted_level_is_free(self) -> None:
        self.edit_room("Hall")
        self.save()
        self.stored("scenes/Hall.json")
        self.toggle_editor()
        self.open_tab()
        self.start()
        self.delete_own_level()
        self.edit_room("Hall")
        self.draw_box(1)
        self.save()
        self.assertEqual(self.message(), "Downloaded as Hall.json")
        self.assertEqual(self.object_counts(), {"Hall": 3})

    def delete_what_is_open(self) -> None:
        self.toggle_editor()
        self.delete_own_level()
        self.assertEqual(self.levels(), {})
        self.toggle_editor()
        self.assertTrue(self.says_not_saved())
        self.reload()
        self.assertTrue(self.says_not_saved())
        self.assertEqual(len(self.shown_scene()["objects"]), 2)

    def test_a_deleted_level_is_not_saved(self) -> None:
        self.edit_room("Hall")
        self.save()
        self.assertFalse(self.says_not_saved())
        self.delete_what_is_open()

    def test_work_whose_copy_is_deleted_is_not_saved(self) -> None:
        self.edit_room("Hall")
        self.delete_what_is_open()

    def test_work_that_full_storage_refuses_is_not_saved(self) -> None:
        self.start_room("Hall")
        self.fill_storage()
        self.toggle_editor()
        self.draw_box()
        self.save()
        self.assertEqual(len(json.loads(self.downloaded("Hall.json"))["objects"]), 2)
        self.assertTrue(self.says_not_saved())
        self.assertIn("Not saved", self.message())
        self.toggle_editor()
        self.assertNotIn("has a copy", self.message())
        self.go("level=ramp")
        self.wait_for_message("opening another scene loses them")
        self.assertEqual(len(self.shown_scene()["objects"]), 2)

    def test_a_level_is_saved_where_there_is_room_for_it_only_once(self) -> None:
        self.edit_room("Hall")
        self.fill_storage(room=100)
        self.save()
        self.assertEqual(self.object_counts(), {"Hall": 2})

    def test_a_second_level_is_offered_its_title(self) -> None:
        self.edit_room("Hall")
        self.save("scene")
        self.edit_room("Second level")
        self.reload()
        self.save()
        self.assertEqual(self.object_counts(), {"scene": 2, "Second level": 2})

    def test_all_that_release_1_1_stored_is_found(self) -> None:
        pinned = json.loads((ROOT / "tests/release/files/1.1/browser_storage.json").read_text())
        items = pinned["localStorage"]
        self.before_loading(f"""if (localStorage.length == 0) {{
            Object.assign(localStorage, {json.dumps(items)});
            history.replaceState({json.dumps(pinned["history.state"])}, '');
        }}""")
        self.start()
        levels = self.levels()
        self.assertEqual(self.shown_scene(), levels["scene-unsaved-2"])
        self.browser.press("F3")
        self.wait_for_title("2강")  # in Korean, and after the lesson that was answered
        self.browser.press("Escape")
        for row, name in [(1, "내 방"), (0, "scene-unsaved-2")]:
            self.choose_own_level(row)
            self.browser.press("Enter")
            self.assertEqual(self.shown_scene(), levels[name])
        self.assertEqual(dict(self.browser.evaluate("Object.entries(localStorage)")), items)
        self.browser.press("l")
        self.toggle_editor()
        self.assertTrue(self.says_not_saved())
        self.go("level=scoop")
        self.wait_for_message("The menu has a copy under My levels: scene-unsaved-2")
        self.win()
        self.assertEqual(self.stored("progress.json"),
                         {"won": ["ramp", "scoop"], "lessons": ["hit"]})

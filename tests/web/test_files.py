"""The editor's work: kept, typed, downloaded, picked, dropped and pasted."""

import json
from pathlib import Path

from tabs import Tabs
from visit import ROOM, pack, unpack

TEXT_PAGE, NAME_FIELD = (1230, 90), (1240, 155)
# shove.exe made it, under wine.
RECORDING = Path(__file__).resolve().parents[1] / "release/files/1.2/machines.shvr"


class Files(Tabs):
    def ask_name(self) -> None:
        self.browser.chord("s")
        self.wait_until("document.activeElement == field")

    def stored_names(self) -> list[str]:
        keys = self.browser.evaluate("Object.keys(localStorage)")
        return sorted(key.split("/")[-1] for key in keys)

    def test_an_edit_outlives_a_reload_straight_after_it(self) -> None:
        self.start(pack("scene", ROOM))
        self.add_box()
        self.reload()
        self.assertEqual(self.title(), "shove · Room · Editor")
        self.browser.press("2")
        self.browser.drag(250, 446, 290, 486)
        self.let_frames_pass()
        self.reload()
        self.assertEqual(self.stored_names(), ["scene-unsaved-1.json"])
        self.ask_name()
        self.browser.press("Enter")
        self.assertEqual(len(json.loads(self.downloaded("Room.json"))["objects"]), 3)
        self.wait_until("!localStorage.getItem('/shove/scenes/scene-unsaved-1.json')")

    def test_text_that_is_still_being_typed_outlives_a_reload(self) -> None:
        self.start(pack("scene", ROOM))
        self.browser.press("F2")
        self.wait_for_title("Editor")
        self.browser.click(*TEXT_PAGE)
        self.browser.click(*NAME_FIELD)
        self.wait_until("document.activeElement == field")
        self.browser.press("y")
        self.let_frames_pass()
        self.reload()
        self.assertEqual(self.title(), "shove · Roomy · Editor")

    def test_deleting_a_level_makes_room_in_full_storage(self) -> None:
        self.start()
        old = json.dumps(json.dumps(ROOM) + " " * 10000)
        self.browser.evaluate(f"localStorage.setItem('/shove/scenes/old.json', {old})")
        self.fill_storage()
        self.open_tab()
        self.start(pack("scene", ROOM))
        self.add_box()
        self.wait_for_message("refuses to store")
        self.browser.press("F2", "Escape", "ArrowLeft", "ArrowLeft", "Delete", "Enter")
        self.wait_for_message("Deleted: old")
        self.assertEqual(len(self.stored("scenes/scene-unsaved-1.json")["objects"]), 2)
        self.assertNotIn("old.json", self.stored_names())

    def test_a_name_is_typed_composed_and_pasted_and_the_scene_downloads(self) -> None:
        self.start(pack("scene", ROOM))
        self.add_box()
        self.ask_name()
        self.browser.press("k", "o", "x", "Backspace", " ")
        for syllable, stages in [("한", "ㅎ하한"), ("글", "ㄱ그글")]:
            for stage in stages:
                self.browser.devtools("Input.imeSetComposition", text=stage, selectionStart=1,
                                      selectionEnd=1)
            self.browser.devtools("Input.insertText", text=syllable)
        self.put_on_clipboard(" 방")
        self.browser.chord("v")
        self.browser.press("Enter")
        scene = json.loads(self.downloaded("ko 한글 방.json"))
        self.assertEqual(self.stored("scenes/ko 한글 방.json"), scene)
        self.wait_until("localStorage.length == 1")  # the backup is gone
        self.reload()
        self.assertEqual(self.title(), "shove · Room · Editor")

    def test_objects_are_copied_and_pasted(self) -> None:
        self.start(pack("scene", ROOM))
        self.add_box()
        self.browser.chord("c")
        self.copied('"box"')
        self.browser.chord("v")
        self.browser.press("F2")
        self.choose_command(1)
        self.assertEqual(len(json.loads(self.downloaded("Room.json"))["objects"]), 3)

    def test_a_recording_opens_and_its_contact_is_linked_and_its_step_saved(self) -> None:
        self.start()
        self.browser.evaluate(f"""(() => {{
            const dataTransfer = new DataTransfer();
            const bytes = new Uint8Array({list(RECORDING.read_bytes())});
            dataTransfer.items.add(new File([bytes], "my game.shvr"));
            dispatchEvent(Object.assign(new Event("drop"), {{dataTransfer}}));
        }})()""")
        self.wait_for_title("my game.shvr · Step 1 of 48")
        self.browser.press(*["ArrowRight"] * 24, "Tab")
        self.wait_for_title("Step 25 of 48 · Body 0")
        self.browser.press("s")
        self.assertEqual(self.downloaded("my game-step-25.save")[:4], b"SHVW")
        self.assertIn(b"shv_world_step", self.downloaded("my game-step-25.c"))
        self.browser.press("i")
        self.wait_for_title("Inspector")
        self.browser.press("k")
        self.assertEqual(set(unpack(self.copied("#pair="))), {"a", "b"})
        self.back()
        self.wait_until("document.title.endsWith('Body 0')")

    def test_a_file_opens_by_the_picker_or_a_drop(self) -> None:
        picked, dropped, broken = (self.folder / name for name in ("내 방.json", "b.json", "c.json"))
        picked.write_text(json.dumps(ROOM))
        dropped.write_text(json.dumps({**ROOM, "name": "Dropped"}))
        broken.write_text("{\n,")
        self.start()
        self.browser.devtools("Page.setInterceptFileChooserDialog", enabled=True)
        self.browser.evaluate(
            "picker.onclick = () => (window.asked = navigator.userActivation.isActive)")
        self.choose_command(2)
        self.wait_until("window.asked")
        element = self.browser.ask("/element", {"using": "css selector", "value": "#picker"})
        self.browser.ask(f"/element/{next(iter(element.values()))}/value", {"text": str(picked)})
        self.wait_for_title("Room")
        for path in (dropped, broken):
            data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
            for kind in ("dragEnter", "dragOver", "drop"):
                self.browser.devtools("Input.dispatchDragEvent", type=kind, x=99, y=99, data=data)
            self.wait_for_title("Dropped")
        self.wait_for_message("c.json: line 2")

    def test_refused_storage_is_reported_and_the_game_goes_on(self) -> None:
        self.before_loading("""Object.defineProperty(window, 'localStorage',
            {get() { throw new DOMException('Access is denied', 'SecurityError'); }})""")
        self.start(pack("scene", ROOM))
        self.wait_for_message("refuses to store")
        self.add_box()
        self.ask_name()
        self.browser.press("Enter")
        self.assertEqual(len(json.loads(self.downloaded("Room.json"))["objects"]), 2)

    def test_full_storage_is_reported_and_closing_the_tab_is_questioned(self) -> None:
        self.start(pack("scene", ROOM))
        self.fill_storage()
        may_close = "dispatchEvent(new Event('beforeunload', {cancelable: true}))"
        self.assertTrue(self.browser.evaluate(may_close))
        self.add_box()
        self.wait_for_message("refuses to store")
        self.assertFalse(self.browser.evaluate(may_close))

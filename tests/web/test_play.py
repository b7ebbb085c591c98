"""Each screen, by keyboard and mouse."""

import json

from visit import PAIR, ROOM, Visit, pack


class Play(Visit):
    def test_a_level_is_won_by_keys_and_stays_won(self) -> None:
        self.start("level=ramp")
        self.browser.press("p")
        self.browser.key("keyDown", "ArrowDown")
        self.browser.press(*"." * 73)
        self.browser.key("keyUp", "ArrowDown")
        self.browser.press("p")
        self.browser.key("keyDown", "ArrowRight")
        self.wait_for_title("Solved")
        self.reload()
        self.assertEqual(self.title(), "shove · Uphill")
        self.assertEqual(self.stored("progress.json")["won"], ["ramp"])

    def test_two_tabs_answer_a_lesson_and_keep_each_others_progress(self) -> None:
        self.start("lesson=hit")
        self.open_tab()
        self.start("level=keyhole")
        self.browser.evaluate("""localStorage.setItem('/shove/progress.json', '{"won": ["ox"]}')""")
        self.show_tab(self.tab)
        self.browser.press("ArrowRight")
        self.let_frames_pass()
        self.browser.drag(785, 363, 1150, 242)
        self.wait_until("localStorage.getItem('/shove/progress.json').includes('hit')")
        self.assertEqual(self.stored("progress.json"), {"won": ["ox"], "lessons": ["hit"]})

    def test_a_pasted_pair_is_stepped_through_and_copied(self) -> None:
        self.start()
        self.put_on_clipboard(json.dumps(PAIR))
        self.browser.chord("v")
        self.wait_for_title("Inspector")
        answer = self.picture()
        self.browser.press("[")
        self.assertNotEqual(self.picture(), answer)
        self.put_on_clipboard("nothing")
        self.browser.chord("c")
        self.assertEqual(json.loads(self.copied("claim"))["claim"], PAIR["claim"])

    def test_the_language_is_the_browsers_until_it_is_changed(self) -> None:
        self.browser.devtools("Emulation.setUserAgentOverride", userAgent="", acceptLanguage="ko")
        self.start("level=ramp")
        self.assertEqual(self.title(), "shove · 오르막")
        self.browser.press("l")
        self.assertEqual(self.title(), "shove · Uphill")
        self.reload()
        self.assertEqual(self.title(), "shove · Uphill")
        self.browser.press("l", "F3")
        self.wait_for_title("1강")

    def test_the_game_takes_its_keys_and_leaves_the_browser_its_own(self) -> None:
        self.start()
        self.browser.evaluate("""window.seen = [];
            KeyboardEvent.prototype.preventDefault = function () {
                if (this.type == 'keydown' && !/Control|Alt/.test(this.key)) seen.push(this.key);
                Event.prototype.preventDefault.call(this);
            };""")
        ours = ["ArrowDown", "ArrowRight", " ", "Tab", "Backspace", "F1", "F1"]
        self.browser.press(*ours, "F6", "F8")
        self.browser.chord("ArrowUp", "Alt")
        for letter in "lqs":
            self.browser.chord(letter)
        self.assertEqual(self.browser.evaluate("seen"), [*ours, "s"])
        self.assertEqual(self.browser.evaluate("[scrollX, scrollY]"), [0, 0])

    def test_the_menu_stands_in_for_the_function_keys(self) -> None:
        self.start()
        for rows_from_last, words in [(5, "Help"), (6, "Editor"), (8, "Lesson")]:
            self.choose_command(rows_from_last)
            self.wait_for_title(words)
            self.browser.press("Escape")
        self.choose_command(4)
        self.assertEqual(self.downloaded("shove-screenshot.png")[:4], b"\x89PNG")

    def test_leaving_the_tab_pauses_and_lets_go_of_the_keys(self) -> None:
        self.start(pack("scene", ROOM))
        self.browser.key("keyDown", "ArrowLeft")
        self.let_frames_pass()
        self.open_tab()
        self.show_tab(self.tab)
        self.wait_for_title("Paused")
        # Were ← still held, → would only cancel it.
        self.browser.press("r", "p")
        self.browser.key("keyDown", "ArrowRight")
        self.wait_for_title("Solved")

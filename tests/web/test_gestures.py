"""What WebKit allows only within the handler of a key, click or tap: copying, the file picker, and
a phone's keyboard. These tests stop the frames, so that no other browser can do it later either."""

import json

from visit import ENGINE, PAIR, ROOM, Visit, pack, unpack

LINK_BUTTON, LINK_BUTTON_OF_PHONE = (987, 21), (138, 26)

# WebKit's driver cancels a picker that opens. The others open one for any recent act of the user's,
# and would leave it open.
WATCH_PICKER = (
    "picker.addEventListener('cancel', () => (window.opened = true))" if ENGINE == "webkit" else
    """picker.addEventListener('click', (event) => {
        window.opened = navigator.userActivation.isActive;
        event.preventDefault();
    })"""
)


class Gestures(Visit):
    def start_and_stop_frames(self, fragment: str, *keys: str) -> None:
        self.start(fragment)
        for key in keys:
            self.browser.press(key)
            self.let_frames_pass()
        self.put_on_clipboard("nothing")
        self.browser.evaluate("""new Promise((stopped) => {
            window.requestAnimationFrame = () => stopped(true);
        })""")

    def test_a_key_copies(self) -> None:
        self.start_and_stop_frames(pack("pair", PAIR))
        self.browser.chord("c")
        self.assertEqual(json.loads(self.copied("claim"))["claim"], PAIR["claim"])

    def test_a_click_copies(self) -> None:
        self.start_and_stop_frames(pack("pair", PAIR))
        self.browser.click(*LINK_BUTTON)
        self.assertEqual(unpack(self.copied("#pair="))["claim"], PAIR["claim"])

    def test_a_tap_between_two_frames_copies(self) -> None:
        self.set_screen(390, 844, density=2, phone=True)
        self.start_and_stop_frames(pack("pair", PAIR))
        self.browser.touch("touchStart", LINK_BUTTON_OF_PHONE)
        self.browser.touch("touchEnd")
        self.assertEqual(unpack(self.copied("#pair="))["claim"], PAIR["claim"])

    def test_a_key_gives_a_field_the_keyboard(self) -> None:
        self.start_and_stop_frames(pack("scene", ROOM), "F2")
        self.browser.chord("s")
        self.wait_until("document.activeElement == field")

    def test_a_key_opens_the_picker_and_its_file_is_played(self) -> None:
        self.start()
        self.browser.evaluate(WATCH_PICKER)
        self.browser.press("o")
        self.wait_until("window.opened")
        path = self.folder / "room.json"
        path.write_text(json.dumps(ROOM))
        element = self.browser.ask("/element", {"using": "css selector", "value": "#picker"})
        self.browser.ask(f"/element/{next(iter(element.values()))}/value", {"text": str(path)})
        self.wait_for_title("Room")

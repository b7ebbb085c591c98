"""A phone, upright and sideways, worked by fingers alone."""

from visit import PAIR, Visit, pack, unpack

Point = tuple[float, float]

LONG, SHORT = 844, 390


class Phone(Visit):
    def hold_upright(self, upright: bool) -> None:
        width, height = (SHORT, LONG) if upright else (LONG, SHORT)
        self.set_screen(width, height, density=2, phone=True)

    def tap(self, at: Point) -> None:
        self.swipe(at, at)

    def swipe(self, start: Point, end: Point) -> None:
        self.browser.touch("touchStart", start)
        self.let_frames_pass()
        self.browser.touch("touchMove", end)
        self.browser.touch("touchEnd")
        self.let_frames_pass()

    def test_a_level_is_begun_upright_and_won_sideways(self) -> None:
        self.hold_upright(True)
        self.start("level=ramp")
        self.browser.touch("touchStart", (77, LONG - 30))
        self.let_frames_pass(90)  # each plays a tick or more, and the floor is 73 away
        self.browser.touch("touchEnd")
        self.hold_upright(False)
        self.wait_until(f"canvas.width == {2 * LONG}")
        self.browser.touch("touchStart", (130, SHORT - 77))
        self.wait_for_title("Solved")
        self.browser.touch("touchEnd")

    def test_a_lesson_is_read_upright_and_answered_sideways(self) -> None:
        self.hold_upright(True)
        self.start("lesson=hit")
        self.tap((SHORT - 50, LONG - 26))
        top = self.picture()
        self.swipe((5, 400), (5, 200))
        self.assertNotEqual(self.picture(), top)
        self.hold_upright(False)
        self.wait_until(f"canvas.width == {2 * LONG}")
        self.swipe((534, 177), (759, 102))
        self.wait_until("localStorage.getItem('/shove/progress.json')?.includes('hit')")
        self.tap((LONG / 2 - 50, SHORT - 26))
        self.wait_for_title("Lesson 2")

    def test_fingers_neither_scroll_nor_zoom_the_page(self) -> None:
        self.hold_upright(True)
        self.start(pack("pair", PAIR))
        before = self.picture()
        self.browser.touch("touchStart", (150, 500), (200, 520))
        self.browser.touch("touchMove", (50, 300), (350, 600))
        self.browser.touch("touchEnd")
        self.assertNotEqual(self.picture(), before)
        view = "[visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop]"
        self.assertEqual(self.browser.evaluate(view), [1, 0, 0])

    def test_a_tap_copies_a_link_once_the_finger_lifts(self) -> None:
        self.hold_upright(True)
        self.start(pack("pair", PAIR))
        self.put_on_clipboard("nothing")
        self.browser.touch("touchStart", (138, 26))
        self.wait_for_message("Copied a link")
        self.copied("nothing")
        self.browser.touch("touchEnd")
        self.assertEqual(unpack(self.copied("#pair="))["claim"], PAIR["claim"])

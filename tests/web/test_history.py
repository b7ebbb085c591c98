"""Back, and what waits for the user in a tab that is out of sight."""

from browser import wait_for
from tabs import Tabs
from visit import ELSEWHERE, PAIR, pack

STEP_TITLE, PHONE_MENU = (38, 582), (42, 660)


class History(Tabs):
    def arrive(self, fragment: str) -> None:
        self.leave()
        self.start(fragment)

    def go_back_to(self, title: str) -> None:
        self.back()
        wait_for(title, lambda: self.title() == title)

    def assert_back_leaves(self) -> None:
        self.back()
        self.wait_until(f"location.pathname == '{ELSEWHERE}'")

    def open_lesson_from_pair(self) -> str:
        self.arrive(pack("pair", PAIR))
        title = self.title()
        self.browser.press("[")
        self.let_frames_pass()
        self.browser.click(*STEP_TITLE)
        self.wait_for_title("Lesson")
        return title

    def test_back_leads_from_a_lesson_to_the_pair_that_led_to_it(self) -> None:
        self.go_back_to(self.open_lesson_from_pair())
        self.wait_until("location.hash.startsWith('#pair=')")
        self.assert_back_leaves()

    def test_back_leads_to_the_pair_after_a_reload_too(self) -> None:
        title = self.open_lesson_from_pair()
        self.reload()
        self.assertIn("Lesson", self.title())
        self.go_back_to(title)

    def test_back_closes_the_editor_after_a_reload_and_keeps_the_edits(self) -> None:
        self.arrive("level=ramp")
        before = self.title()
        self.toggle_editor()
        self.draw_box()
        self.reload()
        self.go_back_to(before)
        self.assertEqual([self.shown_scene()], list(self.levels().values()))
        self.assert_back_leaves()

    def test_back_closes_one_layer_at_a_time(self) -> None:
        self.arrive("level=ramp")
        for key, words in [("F2", "Editor"), ("F1", "Help")]:
            self.browser.press(key)
            self.wait_for_title(words)
        self.go_back_to("shove · Uphill · Editor")
        self.go_back_to("shove · Uphill")
        self.assert_back_leaves()

    def test_layers_that_the_game_closed_cost_no_press_of_back(self) -> None:
        self.arrive("level=ramp")
        for key in ["F2", "F1", "Escape", "F2", "Escape", "Escape", "Escape"]:
            self.browser.press(key)
            self.let_frames_pass()
        self.go_back_to("shove · Uphill")
        self.assert_back_leaves()

    def test_back_closes_the_menu_on_a_phone(self) -> None:
        self.set_screen(390, 844, phone=True)
        self.arrive("level=ramp")
        self.browser.touch("touchStart", PHONE_MENU)
        self.browser.touch("touchEnd")
        self.wait_for_title("Menu")
        self.go_back_to("shove · Uphill")

    def test_an_error_waits_in_a_tab_that_opens_in_the_background(self) -> None:
        self.before_loading("""{
            const [request, now] = [requestAnimationFrame, performance.now.bind(performance)];
            let late = 0;
            Object.defineProperty(document, 'hidden', {get: () => late == 0});
            performance.now = () => now() + late;
            window.requestAnimationFrame = (run) => request(() => { late = 60000; run(); });
        }""")
        self.go("level=none")
        self.wait_until("document.getElementById('cover')?.hidden")
        self.assertIn("names no level", self.message())

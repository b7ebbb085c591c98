"""Links, opened and copied."""

import json

from visit import FOLDER, PAIR, ROOM, Visit, pack, unpack


class Links(Visit):
    def copy_link(self, kind: str) -> str:
        self.put_on_clipboard("nothing")
        self.browser.press("k")
        return self.copied(f"{self.origin}{FOLDER}#{kind}=")

    def test_each_kind_opens_in_a_new_tab_and_is_copied(self) -> None:
        self.start("lesson=gjk")
        self.assertIn("Lesson 5", self.title())
        self.assertTrue(self.copy_link("lesson").endswith("#lesson=gjk"))
        self.open_tab()
        self.start("level=ramp")
        self.assertTrue(self.copy_link("level").endswith("#level=ramp"))
        self.open_tab()
        self.start(pack("scene", ROOM))
        self.assertEqual(unpack(self.copy_link("scene"))["name"], "Room")
        self.open_tab()
        self.start(pack("pair", PAIR))
        self.assertIn("Inspector", self.title())
        self.assertEqual(unpack(self.copy_link("pair"))["claim"], PAIR["claim"])

    def test_the_address_and_the_game_follow_each_other(self) -> None:
        self.start("level=ramp")
        self.go(pack("scene", ROOM))
        self.wait_for_title("Room")
        self.browser.ask("/back", {})
        self.wait_for_title("Uphill")
        self.browser.press("F3")
        self.wait_until("location.hash == '#lesson=hit'")
        self.browser.press("Escape")
        self.wait_until("location.hash == '#level=ramp'")

    def test_the_address_follows_a_pair_that_is_dragged(self) -> None:
        self.start(pack("pair", PAIR))
        address = self.browser.evaluate("location.href")
        self.browser.drag(440, 300, 480, 320)
        self.wait_until(f"location.href != {json.dumps(address)}")
        moved = unpack(self.browser.evaluate("location.href"))
        self.assertEqual(moved, unpack(self.copy_link("pair")))
        self.assertNotEqual(moved["b"]["position"], [30, 5])

    def test_a_pasted_link_opens(self) -> None:
        self.start()
        self.put_on_clipboard(f" {self.origin}/elsewhere/#level=ramp\n")
        self.browser.chord("v")
        self.wait_for_title("Uphill")

    def test_the_menu_copies_a_link_to_an_edited_scene_even_without_https(self) -> None:
        self.before_loading("window.clipboard = navigator.clipboard;"
                            "delete Navigator.prototype.clipboard")
        self.start(pack("scene", ROOM))
        self.add_box()
        self.browser.press("F2")
        self.choose_command(3)
        self.wait_for_message("Copied a link")
        link = self.copied("#scene=")
        self.assertEqual(len(unpack(link)["objects"]), 2)

    def test_a_bad_link_gets_a_message_and_the_game_goes_on(self) -> None:
        whole = pack("scene", ROOM)
        self.start(whole[:60])
        self.wait_for_message("cut short or damaged")
        for fragment, words in [("level=ram", "names no level"),
                                (whole[:-1], "cut short or damaged"),
                                ("scene=" + "A" * 70000, "too large"),
                                (pack("scene", {"player": {"shape": "blob"}}), "player.shape"),
                                (pack("scene", dict(ROOM, hint=" " * 2000000)), "too large"),
                                (pack("pair", {"a": PAIR["a"]}), "cannot be used")]:
            self.go(fragment)
            self.wait_for_message(words)
        self.browser.press("F1")
        self.wait_for_title("Help")

    def test_text_from_a_link_stays_text(self) -> None:
        markup = "<img src=x onerror=alert(1)>%s{0}"
        self.start(pack("scene", ROOM | {"name": markup, markup: "1"}))
        self.wait_for_message(markup)
        self.assertEqual(self.title(), f"shove · {markup}")
        self.assertEqual(self.browser.evaluate("document.images.length"), 0)

    def test_a_link_leaves_unsaved_edits_among_my_levels(self) -> None:
        self.start(pack("scene", ROOM))
        self.add_box()
        self.go("level=demo")
        self.wait_for_message("under My levels: scene-unsaved-1")
        self.browser.press("Escape", "ArrowLeft", "ArrowLeft", "Enter")
        self.wait_for_title("Room")
        self.assertEqual(len(unpack(self.copy_link("scene"))["objects"]), 2)

"""Prints the browser's frame rate, and the time that the game takes of each frame. It tests
nothing. Run it after ./dev web --build."""

import statistics
import unittest

from visit import PAIR, Visit, pack

FRAMES = 180
TIME_FRAMES = """{
    const request = requestAnimationFrame;
    window.frames_timed = [];
    window.requestAnimationFrame = (frame) => request(() => {
        const start = performance.now();
        frame();
        if (String(frame).includes('runFrames')) {
            frames_timed.push([start, performance.now() - start]);
        }
    });
}"""


class FrameTime(Visit):
    def runTest(self) -> None:
        self.before_loading(TIME_FRAMES)
        for width, height, density in [(1280, 720, 1), (1280, 720, 2), (390, 844, 2)]:
            self.set_screen(width, height, density, phone=width < height)
            for fragment in ("level=demo", "level=swarm", "lesson=gjk", pack("pair", PAIR)):
                self.start(fragment)
                self.browser.key("keyDown", "ArrowRight")
                self.let_frames_pass(30 + FRAMES)
                starts, times = zip(*self.browser.evaluate(f"frames_timed.slice(-{FRAMES})"))
                self.browser.key("keyUp", "ArrowRight")
                rate = 1000 * (FRAMES - 1) / (starts[-1] - starts[0])
                print(f"{width}x{height} at density {density}  {fragment[:11]:11}"
                      f"{rate:5.0f} frames a second, median {statistics.median(times):5.1f} ms")


if __name__ == "__main__":
    unittest.main()

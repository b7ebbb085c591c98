"""A platformer on pygame and libshove. Arrows walk, Space jumps, Down drops, F1 shows the lines.

Give it a file's name, and it records there for `shove replay`.
"""

import math
import sys

import pygame

import libshove as shove

UP = (0, -1)
PACE, JUMP, GRAVITY = 4, 11, 0.55
COLOURS = {"ground": "#55627a", "shelf": "#8fa1c0", "crate": "#e0a040", "coin": "#ffe060",
           "hero": "#4aa3ff"}
LINE_COLOURS = {"outline": "white", "one_way": "cyan", "normal": "red", "floor": "green"}


class Game:
    def __init__(self) -> None:
        self.world = world = shove.World()
        self.hero = world.add(shove.Box(26, 40), (80, 380), mode="pushable", up=UP, step_up=8,
                              user="hero")
        self.crate = world.add(shove.Box(40, 40), (640, 380), mode="pushable", up=UP, weight=1,
                               user="crate")
        self.lift = world.add(shove.Box(100, 12), (700, 250), one_way=True, user="shelf")
        ground = [(0, 0), (20, 0), (20, 400), (240, 400), (340, 350), (420, 350), (520, 400),
                  (780, 400), (780, 0), (800, 0), (800, 450), (0, 450)]
        world.add(shove.Polygon(ground), mode="wall", user="ground")
        for x, y in (140, 310), (380, 260), (540, 190):
            world.add(shove.Box(110, 12), (x, y), mode="wall", one_way=True, user="shelf")
        for x, y in (200, 380), (380, 325), (140, 280), (540, 160), (700, 100):
            world.add(shove.Circle(8), (x, y), mode="ghost", user="coin")
        self.falls = {self.hero: 0.0, self.crate: 0.0}
        self.coins = self.ticks = 0

    def tick(self, walk: int, jumps: bool, drops: bool) -> None:
        self.ticks += 1
        for body in self.falls:
            self.falls[body] += GRAVITY
        if jumps and self.hero.footing.floor:
            self.falls[self.hero] = -JUMP
        self.hero.wish(by=(PACE * walk, 0), fall=self.falls[self.hero], drops=drops)
        self.crate.wish(fall=self.falls[self.crate])
        self.lift.wish(by=(0, 1.5 * math.cos(self.ticks / 60)))

        step = self.world.step()
        for body in self.falls:
            outcome = step.outcome(body)
            if outcome.landed or outcome.bumped:
                self.falls[body] = 0
        for event in step.events("enter"):
            if event.b is self.hero:
                event.a.remove()
                self.coins += 1

    def draw(self, screen: pygame.surface.Surface, shows_lines: bool) -> None:
        screen.fill("#161b26")
        for body in self.world:
            shape, colour = body.shape, COLOURS[body.user]
            if isinstance(shape, shove.Polygon):
                pygame.draw.polygon(screen, colour, shape.points)
            elif isinstance(shape, shove.Circle):
                pygame.draw.circle(screen, colour, body.position, shape.radius)
            else:
                x0, y0, x1, y1 = (round(edge) for edge in shape.bounds(body.position))
                pygame.draw.rect(screen, colour, (x0, y0, x1 - x0, y1 - y0))
        if shows_lines:
            for line in self.world.lines(screen.get_rect()):
                pygame.draw.line(screen, LINE_COLOURS[line.kind], line.start, line.end)
        pygame.display.set_caption(f"Platformer: {self.coins} of 5 coins"
                                   + (", with lines" if shows_lines else ""))
        pygame.display.flip()


def main() -> None:
    pygame.display.init()
    screen, clock, game = pygame.display.set_mode((800, 450)), pygame.time.Clock(), Game()
    if len(sys.argv) > 1:
        game.world.record(sys.argv[1])
    shows_lines = False
    while True:
        events = pygame.event.get()
        pressed = {event.key for event in events if event.type == pygame.KEYDOWN}
        if pygame.K_ESCAPE in pressed or any(event.type == pygame.QUIT for event in events):
            return
        shows_lines ^= pygame.K_F1 in pressed
        held = pygame.key.get_pressed()
        game.tick(held[pygame.K_RIGHT] - held[pygame.K_LEFT], pygame.K_SPACE in pressed,
                  held[pygame.K_DOWN])
        game.draw(screen, shows_lines)
        clock.tick(60)


if __name__ == "__main__":
    main()

"""The game of chase.c, on libshove. With `pymunk` in place of the recording, on that."""

import math
import sys
import time

CUP = [(300, -60), (500, -60), (500, -20), (400, -45), (300, -20)]


def play_shove(places, recording):
    import libshove as shove
    world = shove.World()
    world.add(shove.Polygon(CUP), mode="wall")
    world.add(shove.Box(90, 30), (600, -70), angle=30, mode="ghost")
    balls = [world.add(shove.Circle(8), place, mode="pushable") for place in places]
    world.record(recording)
    while True:
        goal_x, goal_y = yield
        for ball in balls:
            x, y = ball.position
            dx, dy = goal_x - x, goal_y - y
            share = 2 / (math.sqrt(dx * dx + dy * dy) + 1)
            ball.wish((dx * share, dy * share))
        world.step()


def play_pymunk(places):
    import pymunk
    space = pymunk.Space()
    for half in [CUP[0], (400, -60), CUP[3], CUP[4]], [(400, -60), *CUP[1:4]]:
        space.add(pymunk.Poly(space.static_body, half))
    balls = [pymunk.Body(1, math.inf) for _ in places]
    for ball, place in zip(balls, places):
        ball.position = place
        space.add(ball, pymunk.Circle(ball, 8))
    while True:
        goal_x, goal_y = yield
        for ball in balls:
            x, y = ball.position
            dx, dy = goal_x - x, goal_y - y
            share = 120 / (math.sqrt(dx * dx + dy * dy) + 1)
            ball.velocity = (dx * share, dy * share)
        space.step(1 / 60)


def main(count, ticks, recording=None):
    places = [(20 * (i % 40), 20 * (i // 40)) for i in range(int(count))]
    game = play_pymunk(places) if recording == "pymunk" else play_shove(places, recording)
    next(game)
    start = time.process_time()
    for tick in range(int(ticks)):
        game.send((4.0 * abs(tick % 400 - 200), -100.0))
    print(f"{1000 * (time.process_time() - start) / int(ticks):.3f}")


main(*sys.argv[1:])

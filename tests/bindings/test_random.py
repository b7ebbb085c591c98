"""Seeded random calls, good and bad, with forced collections. Under ASan they find stale memory."""

import gc
import io
import math
import random
import unittest

import libshove as shove

REFUSALS = (shove.ShoveError, TypeError)


class Script:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.worlds = [shove.World(), shove.World()]
        self.bodies = [world.add(shove.Circle(5)) for world in self.worlds]
        self.saves = [self.worlds[0].save()]
        self.steps = [self.worlds[0].step()]

    def number(self, size=60):
        if self.random.random() < 0.02:
            return self.random.choice([math.nan, math.inf, 1e300, "9", None])
        return self.random.uniform(-size, size)

    def point(self):
        return self.number(), self.number()

    def shape(self):
        reaches = [self.random.uniform(4, 20) for _ in range(6)]
        star = shove.Polygon((r * math.cos(i), r * math.sin(i)) for i, r in enumerate(reaches))
        return self.random.choice([star, star.rounded(2), star.parts[0], shove.Box(9, 20)])

    def call(self):
        pick = self.random.choice
        world, body, other = pick(self.worlds), pick(self.bodies[-12:]), pick(self.bodies)
        mode = pick(["pushable", "pushable", "solid", "wall", "ghost"])
        pick([
            lambda: self.bodies.append(world.add(self.shape(), self.point(), mode=mode)),
            lambda: self.bodies.append(world.add(self.shape(), mode="ghost", parent=other)),
            lambda: body.remove(),
            lambda: setattr(body, "shape", pick([self.shape(), other.shape])),
            lambda: setattr(body, "position", self.point()),
            lambda: setattr(body, "parent", pick([other, None])),
            lambda: body.wish(self.point(), turn=self.number(9)),
            lambda: body.wish(shape=self.shape(), holds=pick([other, None, None])),
            lambda: body.move(self.point(), shape=self.shape()),
            lambda: self.steps.append(body.try_wish(self.point(), shape=self.shape())),
            lambda: self.steps.append(world.step()),
            lambda: self.steps.append(world.step()),
            lambda: [(list(step), step.moved, step.contacts) for step in [pick(self.steps)]],
            lambda: self.saves.append(world.save()),
            lambda: world.load(pick([pick(self.saves), bytes(pick(self.saves)), b"SHV"])),
            lambda: world.cast_all(self.shape(), self.point(), self.point()),
            lambda: (world.lines(), body.footing),
            lambda: world.record(pick([io.BytesIO(), None])),
        ])()

    def renew(self):
        old = self.worlds.pop(0)
        self.worlds.append(shove.World())
        if self.random.random() < 0.5:
            old.close()


class RandomCalls(unittest.TestCase):
    def test_nothing_crashes_and_each_body_is_where_the_library_has_it(self):
        made = 0
        for seed in range(6):
            script = Script(seed)
            for count in range(1, 801):
                try:
                    script.call()
                    made += 1
                except REFUSALS:
                    pass
                gc.collect(2 if count % 100 == 0 else 0)
                if count % 250 == 0:
                    script.renew()
                if count % 10 == 0:
                    self.check(script.worlds[count // 10 % 2])
        self.assertGreater(made, 2000)

    def check(self, world):
        twin = shove.World()
        twin.load(bytes(world.save()))
        self.assertEqual(*[[(body.index, body.position, body.shape.bounds()) for body in each]
                           for each in (world, twin)])

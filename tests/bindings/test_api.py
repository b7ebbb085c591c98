"""Each part of the Python binding, with answers that can be worked out by hand."""

import copy
import gc
import io
import pickle
import unittest

from pygame import Vector2

import libshove as shove
from libshove import Box, Circle, Polygon

BOX, BALL, ORIGIN = Box(40, 40), Circle(10), (0, 0)
CUP = [(0, 0), (90, 0), (90, 50), (45, 10), (0, 50)]


class Pairs(unittest.TestCase):
    def test_queries(self):
        self.assertTrue(shove.overlap(BOX, ORIGIN, BALL, (30, 0)))
        self.assertFalse(shove.overlap(BOX, ORIGIN, BALL, (31, 0)))
        self.assertTrue(shove.overlap(BOX, (0, 0, 45), BALL, (37, 0)))
        self.assertEqual(shove.penetration(BOX, ORIGIN, BALL, (26, 0)), ((4, 0), True))
        self.assertIsNone(shove.penetration(BOX, ORIGIN, BALL, (99, 0)))
        self.assertEqual(shove.distance(BOX, ORIGIN, BALL, (50, 0))[:6],
                         (20, False, True, (1, 0), (20, 0), (40, 0)))
        points = shove.manifold(BOX, ORIGIN, BOX, (38, 10)).points
        self.assertEqual([point.depth for point in points], [2, 2])
        self.assertAlmostEqual(shove.cast(BALL, (-80, 0), (100, 0), BOX, ORIGIN).time, 0.5)
        self.assertEqual(shove.raycast((-70, 0), (100, 0), BOX, ORIGIN), (0.5, (-20, 0), (-1, 0)))

    def test_shapes(self):
        self.assertEqual(BOX.rounded(5).bounds((100, 0)), (75, -25, 125, 25))
        self.assertEqual((BOX.width, BOX.half_size, BOX.centroid), (40, (20, 20), (0, 0)))
        self.assertEqual(shove.Ellipse(40, 20).support((0, 1)), (0, 10))
        self.assertEqual(shove.Capsule((1, 2), (3, 4), 5).ends, [(1, 2), (3, 4)])
        self.assertEqual(len(shove.Sector(9, 270).parts), 2)
        self.assertEqual(len(shove.ConvexHull(CUP).points), 4)
        self.assertCountEqual(Polygon(CUP).points, CUP)


class Worlds(unittest.TestCase):
    def setUp(self):
        self.world = shove.World()
        self.player = self.world.add(BOX, mode="pushable", user="player")
        self.wall = self.world.add(Box(20, 400), (100, 0), mode="wall")

    def test_a_push_ends_at_a_wall(self):
        crate = self.world.add(BOX, Vector2(45, 0), mode="pushable")
        self.player.wish(by=Vector2(500, 0))
        step = self.world.step()
        self.assertAlmostEqual(crate.position[0], 70)
        self.assertEqual(step.outcome(self.player).position, self.player.position)
        self.assertEqual({moved.body for moved in step.moved}, {self.player, crate})
        self.assertIn({crate, self.wall}, [{hit.a, hit.b} for hit in step.events("hit")])
        self.assertEqual(self.world.step().moved, [])

    def test_a_move_is_made_at_once_and_a_try_never(self):
        tried = self.player.try_wish(by=(500, 0))
        self.assertAlmostEqual(tried.outcome(self.player).position[0], 70)
        self.assertEqual(self.player.position, ORIGIN)
        self.assertEqual(self.player.move(by=(0, 9)).position, (0, 9))
        self.assertEqual(self.player.position, (0, 9))

    def test_a_body_lands(self):
        self.player.up = (-1, 0)
        self.player.wish(fall=500)
        self.assertTrue(self.world.step().outcome(self.player).landed)
        self.assertIs(self.player.footing.body, self.wall)

    def test_results_outlast_steps_and_bodies(self):
        coin = self.world.add(BALL, mode="ghost", user="coin")
        step = self.world.step()
        coin.remove()
        self.world.add(BALL, (0, 900))
        self.assertEqual([event[:3] for event in self.world.step()], [("leave", coin, self.player)])
        self.world.close()
        self.assertEqual([(event.kind, event.a.user) for event in step], [("enter", "coin")])

    def test_a_ghost_goes_with_its_parent(self):
        blade = self.world.add(BALL, (0, 30), mode="ghost", parent=self.player)
        self.player.position = (5, 0)
        self.player.wish(by=(5, 0))
        self.world.step()
        self.assertEqual(blade.position, (10, 30))
        self.player.remove()
        self.assertEqual(list(self.world), [self.wall])

    def test_queries(self):
        world, others = self.world, shove.Filter(skip=self.player)
        self.assertEqual(world.raycast(ORIGIN, (180, 0), others)[:2], (self.wall, 0.5))
        self.assertIs(world.cast(BALL, (200, 0), (-500, 0)).body, self.wall)
        self.assertEqual([hit.body for hit in world.cast_all(BALL, (200, 0), (-500, 0))],
                         [self.wall, self.player])
        self.assertEqual(world.overlap_point(ORIGIN), [self.player])
        self.assertEqual(world.nearest(BALL, ORIGIN, filter=others).nearest.distance, 80)
        row = [world.add(BALL, (30 * i, 900)) for i in range(200)]
        self.assertEqual([hit.body for hit in world.raycast_all((-50, 900), (9000, 0))], row)
        self.assertCountEqual(world.overlap(Box(20000, 9), (0, 900)), row)

    def test_lines(self):
        lines = self.world.lines((-30, -30, 60, 60))
        self.assertEqual([line[2:] for line in lines], [("outline", self.player, "pushable")] * 4)

    def test_a_polygon_lives_while_a_body_has_it(self):
        self.wall.shape = Polygon([(0, -99), (9, -99), (9, 99), (0, 99)])
        gc.collect()
        litter = [Polygon(CUP) for _ in range(99)]
        self.assertAlmostEqual(self.player.move(by=(500, 0)).position[0], 80)
        del litter

    def test_a_load_brings_back_the_same_objects(self):
        cup = self.world.add(Polygon(CUP), (0, 500), user="cup")
        save, state = copy.deepcopy((self.world.save(), {"cup": cup}))
        cup.remove()
        newcomer = self.world.add(BALL)
        self.player.position = (7, 7)
        self.world.load(save)
        self.assertEqual(list(self.world), [self.player, self.wall, state["cup"]])
        self.assertEqual((cup.user, self.player.position, newcomer.exists), ("cup", ORIGIN, False))
        self.assertCountEqual(cup.shape.points, CUP)
        other = shove.World()
        other.load(pickle.loads(pickle.dumps(save)))
        self.assertEqual(other.save(), save)

    def test_a_recording_that_fails_stops_and_the_game_goes_on(self):
        file = io.BytesIO()
        self.world.record(file)
        self.assertTrue(file.getvalue().startswith(b"SHVR"))
        file.close()
        self.player.wish(by=(3, 0))
        with self.assertWarns(RuntimeWarning):
            self.world.step()
        self.assertIsInstance(self.world.recording_error, ValueError)
        self.assertEqual(self.player.position, (3, 0))

    def test_errors_name_the_field(self):
        stranger = shove.World().add(BOX)
        for kind, name, call in [
            (TypeError, "wieght", lambda: self.world.add(BOX, wieght=1)),
            (AttributeError, "postion", lambda: setattr(self.player, "postion", ORIGIN)),
            (ValueError, "weight", lambda: self.world.add(BOX, weight=-1)),
            (ValueError, "mode", lambda: self.world.add(BOX, mode="pushy")),
            (ValueError, "rank", lambda: setattr(self.player, "rank", 2**40)),
            (ValueError, "radius", lambda: Circle(-1)),
            (ValueError, "crosses", lambda: Polygon([(0, 0), (9, 9), (9, 0), (0, 9)])),
            (ValueError, "holds", lambda: self.player.wish(holds=stranger)),
            (TypeError, "by", lambda: self.player.wish(by=4)),
            (ValueError, "fall", lambda: (self.player.wish(fall=1), self.world.step())),
            (ValueError, "save", lambda: self.world.load(self.world.save()[:-1])),
            (shove.GoneError, "removed", lambda: (self.wall.remove(), self.wall.position)),
            (shove.GoneError, "closed", lambda: (self.world.close(), self.player.wish())),
        ]:
            with self.subTest(name), self.assertRaisesRegex(kind, name):
                call()

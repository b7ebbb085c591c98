"""Exact 2D collision and pushing, without a physics engine.

Lengths are in any unit. Angles are in degrees, and turn +x toward +y. Make a `World`, add bodies,
give some of them a wish, and call `World.step`.
"""

from .body import Body
from .errors import BadValueError, GoneError, ShoveError
from .pairs import cast, distance, manifold, overlap, penetration, raycast
from .results import (Cast, Contact, Distance, Event, Footing, Hit, Line, Manifold, ManifoldPoint,
                      Move, Moved, Nearest, Outcome, Penetration)
from .shapes import Box, Capsule, Circle, ConvexHull, Ellipse, Polygon, Sector, Shape
from .step import Step
from .values import Mode, Point, Pose, Vector
from .world import Filter, Save, World

__all__ = [
    "BadValueError", "Body", "Box", "Capsule", "Cast", "Circle", "Contact", "ConvexHull",
    "Distance", "Ellipse", "Event", "Filter", "Footing", "GoneError", "Hit", "Line", "Manifold",
    "ManifoldPoint", "Mode", "Move", "Moved", "Nearest", "Outcome", "Penetration", "Point",
    "Polygon", "Pose", "Save", "Sector", "Shape", "ShoveError", "Step", "Vector", "World", "cast",
    "distance", "manifold", "overlap", "penetration", "raycast",
]

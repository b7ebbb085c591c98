"""Each public function and field has a counterpart in both bindings, or is listed as left out."""

import inspect
import re
import runpy
import unittest
from pathlib import Path

from cffi import FFI

import libshove as shove

BINDINGS = Path(__file__).resolve().parents[2] / "bindings"
DECLARATIONS = runpy.run_path(BINDINGS / "sources.py")["declarations"]()

LEFT_OUT = {
    "the library must not call into a script, or own what a collector does": """
        shv_custom shv_shape_destroy shv_allocator shv_shape.as""",
    "the inspector and the course use them": """
        shv_rect_rect shv_circle_circle shv_circle_rect shv_stick_circle shv_sector_circle
        shv_rect_rect_result shv_circle_circle_result shv_circle_rect_result shv_stick_circle_result
        shv_sector_circle_result shv_step shv_trace shv_query_options shv_effort
        effort queries queries_saved""",
    "the language has its own": "shv_pose_apply shv_vec2 shv_rect shv_pose shv_body_id",
}

# The binding reads these itself, and turns them into an exception, a None or a list's length.
READ_WITHIN = """status hit found count cast crossing bad_wish outcomes event_count moved_count
    contact_count size shv_polygon_result.shape shv_shape.kind shv_wish.body""".split()
RENAMED = {"from": "start", "to": "end", "shv_moved.id": "body"}
IN_PYTHON = {
    "shv_shape": [shove.Shape], "shv_body": [shove.Body, shove.World.add],
    "shv_wish": [shove.Body.wish, shove.Body.try_wish], "shv_move": [shove.Body.move],
    "shv_world_step_result": [shove.Step], "shv_world_cast_result": [shove.Hit],
    "shv_world_nearest_result": [shove.Nearest]}


def source_of(*patterns):
    return "".join(path.read_text() for pattern in patterns for path in BINDINGS.glob(pattern))


def is_in(names, struct, field):
    return not {struct, field, f"{struct}.{field}"}.isdisjoint(names)


def is_in_python(struct, field, ctype):
    if is_in(READ_WITHIN, struct, field):
        return True
    name = RENAMED.get(field) or RENAMED.get(f"{struct}.{field}", field)
    alike = struct.removeprefix("shv_").removesuffix("_result").title().replace("_", "")
    return all(name in (dir(each) if inspect.isclass(each) else inspect.signature(each).parameters)
               for each in IN_PYTHON.get(struct) or [getattr(shove, alike, object)])


def is_in_lua(struct, field, ctype):
    """It goes by the headers for a struct that it names, as far as it knows the fields' types."""
    source = source_of("lua/shove/*.lua")
    type_is_known = re.search(rf'(?<!\w){re.escape(ctype.cname)}("[],}}]| =)', source)
    is_generic = re.search(rf'(read|read_all|filler|copy_of)\("{struct}"', source) and type_is_known
    return bool(is_generic or re.search(rf"\.{field}\b", source))


def missing_from(declarations, pattern, has_field):
    left_out = " ".join(LEFT_OUT.values()).split()
    source = source_of(pattern, "glue.c")
    functions = re.findall(r"\b(shv_\w+)\((?!\*)", declarations)
    missing = [name for name in functions
               if name not in left_out and not re.search(rf"\b{name}\b", source)]
    ffi = FFI()
    ffi.cdef(declarations)
    for struct in ffi.list_types()[0]:
        ctype = ffi.typeof(struct)
        fields = ctype.fields if ctype.kind == "struct" and struct.startswith("shv_") else None
        missing += [f"{struct}.{field}" for field, about in fields or []
                    if not is_in(left_out, struct, field)
                    and not has_field(struct, field, about.type)]
    return missing


class Coverage(unittest.TestCase):
    LANGUAGES = ("python/libshove/*.py", is_in_python), ("lua/shove/*.lua", is_in_lua)

    def test_nothing_is_missing(self):
        for language in self.LANGUAGES:
            self.assertEqual(missing_from(DECLARATIONS, *language), [])

    def test_a_new_function_and_a_new_field_are_noticed(self):
        grown = DECLARATIONS.replace("} shv_event;", "double force; } shv_event;")
        for language in self.LANGUAGES:
            self.assertEqual(missing_from(grown + "void shv_world_spin(void);", *language),
                             ["shv_world_spin", "shv_event.force"])

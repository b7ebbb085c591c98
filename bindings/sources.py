"""What both bindings are built from: the public headers' declarations, and the library's C."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
INCLUDE_FOLDERS = ["include", "src", "bindings"]


def _text_of(header: Path, seen: set[Path]) -> str:
    """The header, after those of its includes that have not been seen."""
    if header in seen:
        return ""
    seen.add(header)
    text = header.read_text("utf-8")
    includes = re.findall(r'^#include "(.*)"', text, re.MULTILINE)
    return "".join(_text_of(ROOT / "include" / name, seen) for name in includes) + text


def declarations() -> str:
    """Plain C with no preprocessor lines, as cffi and LuaJIT read it."""
    text = _text_of(ROOT / "bindings/glue.h", set())
    text = re.sub(r"/\*.*?\*/|#ifdef __cplusplus.*?#endif", "", text, flags=re.DOTALL)
    text = re.sub(r"^#.*|SHV_API ", "", text, flags=re.MULTILINE)
    return re.sub(r"\s*\n", "\n", text).strip() + "\n"


def version() -> str:
    return str(re.findall(r'SHV_VERSION "(.*)"', (ROOT / "include/shove/base.h").read_text())[0])


def one_file() -> str:
    """A C file that includes the whole library and the glue, so that all of it can be inlined."""
    library = sorted([*ROOT.glob("src/geometry/**/*.c"), *ROOT.glob("src/world/**/*.c")])
    names = ["geometry/strict_math.h", "glue.h", "geometry/one_file.h",
             *(path.relative_to(ROOT / "src").as_posix() for path in library), "glue.c"]
    return "".join(f'#include "{name}"\n' for name in names)

"""Compiles the library into the Python binding. pyproject.toml has the rest."""

import runpy
import sys
from pathlib import Path

from cffi import FFI
from setuptools import Extension, setup

sources = runpy.run_path("bindings/sources.py")
work = Path("build-python")
work.mkdir(exist_ok=True)

ffi = FFI()
ffi.cdef(sources["declarations"]())
ffi.set_source("libshove._native", '#include "glue.h"')
ffi.emit_c_code(str(work / "native.c"))
(work / "library.c").write_text(sources["one_file"]())

native = Extension(
    "libshove._native",
    [f"{work}/native.c", f"{work}/library.c"],
    include_dirs=sources["INCLUDE_FOLDERS"],
    extra_compile_args=["/std:c17"] if sys.platform == "win32" else ["-O3", "-g0"],
    py_limited_api=True,
)
setup(
    version=sources["version"](),
    ext_modules=[native],
    options={"build": {"build_base": str(work)}, "bdist_wheel": {"py_limited_api": "cp310"}},
)

"""deepest_call.py LIMIT FILE.ci...: fails if any call into the library can need more stack.

The files are gcc's call graphs, which give each function's frame in bytes.
"""
import collections
import functools
import linecache
import pathlib
import re
import sys

# For what the graphs cannot see into: libc, a shape's table of functions and the user's callbacks.
ALLOWANCE = 1024

NODE = re.compile(r'title: "([^"]+)" label: "[^"]*\\n(\d+) bytes \(([a-z,]+)\)')
EDGE = re.compile(r'sourcename: "([^"]+)" targetname: "([^"]+)"')
POINTER_CALL = re.compile(
    r'"([^"]+)" targetname: "__indirect_call" label: "(.*/src/world/.*):(\d+):\d+"')

frames: dict[str, int] = {}
files: dict[str, str] = {}
calls: dict[str, set[str]] = collections.defaultdict(set)
calls_back: set[str] = set()
for path in sys.argv[2:]:
    graph = pathlib.Path(path).read_text()
    for name, size, kind in NODE.findall(graph):
        assert kind != "dynamic", f"the frame of {name} has no bound"
        frames[name], files[name] = int(size), path
    for caller, callee in EDGE.findall(graph):
        calls[caller].add(callee)
    for caller, source, line in POINTER_CALL.findall(graph):
        if "kind" not in linecache.getline(source, int(line)):
            calls_back.add(caller)

called = set().union(*calls.values())
callbacks = {name for name in frames if ":" in name and name not in called}


def callbacks_given_to(file: str) -> set[str]:
    """A call through a pointer may reach any callback of a file that calls into this one."""
    users = {files[name] for name in frames if file in map(files.get, calls[name])} - {file}
    return {name for name in callbacks if files[name] in users}


@functools.cache
def deepest(name: str) -> tuple[int, str]:
    """Recursion in the library ends this with a RecursionError."""
    callees = calls[name] & frames.keys()
    if name in calls_back:
        callees |= callbacks_given_to(files[name])
    size, chain = max([(ALLOWANCE, ""), *map(deepest, callees)])
    return frames[name] + size, f"\n{frames[name]:8} {name}{chain}"


size, chain = max(map(deepest, frames))
print(f"The deepest call needs {size} bytes of stack:{chain}")
sys.exit(size > int(sys.argv[1]))

"""The judge's driver for Python.

With a function's name, it calls that function on each row; after that name, a 2
means Python 2. With none, it runs the reader's file as a whole program.
"""

from __future__ import annotations

import io
import sys
from collections.abc import Callable
from types import CodeType, ModuleType, TracebackType

SOURCE = "solution.py"

# LeetCode imports these modules, and every name in them. Later names win.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins"
)


def complain(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Print an uncaught error, with the reader's last few calls."""
    import traceback  # Here, because it would slow every start.

    # An endless recursion leaves too many calls to describe them all.
    calls = []
    while trace is not None:
        if trace.tb_frame.f_code.co_filename == SOURCE:
            calls.append(trace)
        trace = trace.tb_next
    lines = [traceback.format_tb(call, limit=1)[0] for call in calls[-2:]]
    lines += traceback.format_exception_only(kind, error)
    print("", "".join(lines), sep="\n", file=sys.__stderr__)


def read() -> str:
    """The reader's file."""
    with open(SOURCE, encoding="utf-8") as file:
        return file.read()


def load(name: str, prelude: str, code: CodeType) -> ModuleType:
    """Run `prelude` and then `code`, as the module `name`."""
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = SOURCE
    exec(prelude, vars(module))  # noqa: S102
    exec(code, vars(module))  # noqa: S102
    return module


def find(module: ModuleType, name: str) -> Callable[[list[int]], object]:
    """The function `name`. A method gets a new object for each call."""
    for owner in [vars(module).get("Solution"), module, *vars(module).values()]:
        if owner is module and hasattr(module, name):
            return lambda piles: getattr(module, name)(piles)
        if isinstance(owner, type) and hasattr(owner, name):
            make = owner
            break
    else:
        sys.exit(f"`{name}` is neither at the top level nor in a class")
    return lambda piles: getattr(make(), name)(piles)


def serve(name: str, version: str = "3") -> None:
    """Report the function's answer to each line of standard input."""
    import rewrite  # Here, because a whole program starts afresh for each row.

    rows, sys.stdin = sys.stdin, io.StringIO()
    prelude = [f"from {module} import *" for module in MODULES.split()]
    prelude += [f"import {module}" for module in MODULES.split()]
    prelude += ["from typing import *", "xrange = range"]
    if version == "2":
        prelude.append(rewrite.PYTHON_2_PRELUDE)
    code = rewrite.compiled(read(), SOURCE, version)
    function = find(load("solution", "\n".join(prelude), code), name)
    print("\n@stone-judge ready", file=sys.__stderr__, flush=True)
    for line in rows:
        answer = function([int(word) for word in line.split()])
        print(f"\n@stone-judge {answer}", file=sys.__stderr__, flush=True)


# Stone Game III goes 50,000 piles deep, at up to four levels a pile.
sys.setrecursionlimit(250_000)
sys.excepthook = complain
arguments, sys.argv = sys.argv[1:], [SOURCE]
if arguments:
    serve(*arguments)
else:
    load("__main__", "", compile(read(), SOURCE, "exec", dont_inherit=True))

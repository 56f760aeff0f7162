"""Loads the reader's function as LeetCode would, and calls it on each input."""

from __future__ import annotations

import io
import json
import numbers
import sys
import threading
from collections.abc import Callable
from types import ModuleType

import judge_depth
import judge_rewrite

# LeetCode imports these modules, and every name in them. Later names win.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins"
)

# For each slot, how often it was filled during this call, and with what last.
seen: dict[int, tuple[int, float]] = {}
# For each name that a top-level statement failed to set, the error.
unset: dict[str, BaseException] = {}


def saw(slot: int, value: object) -> object:
    """Record one side of a comparison, and give it back as it is."""
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        seen[slot] = (seen.get(slot, (0, 0))[0] + 1, float(value))
    return value


def forgive(names: str) -> None:
    """Let the current error pass, unless one of `names` is needed later."""
    if (error := sys.exc_info()[1]) is not None:
        unset.update(dict.fromkeys(names.split(), error))


def load(text: str, file: str, version: str) -> ModuleType:
    """Run the reader's file, after what LeetCode puts before it."""
    prelude = [f"from {module} import *" for module in MODULES.split()]
    prelude += [f"import {module}" for module in MODULES.split()]
    prelude += ["from typing import *"]
    if version == "2":
        prelude.append(judge_rewrite.PYTHON_2_PRELUDE)
    module = sys.modules["solution"] = ModuleType("solution")
    names = vars(module)
    names.update(__file__=file, stone_judge_saw=saw, stone_judge_forgive=forgive)
    tree = judge_rewrite.parsed(text, file, version)
    exec("\n".join(prelude), names)  # noqa: S102
    exec(judge_depth.compiled(tree, file), names)  # noqa: S102
    return module


def find(module: ModuleType, name: str) -> Callable[..., object]:
    """The function `name`. A method gets a new object for each call."""
    for owner in [vars(module).get("Solution"), module, *vars(module).values()]:
        if owner is module and hasattr(module, name):
            return lambda *given: getattr(module, name)(*given)
        if isinstance(owner, type) and hasattr(owner, name):
            make = owner
            break
    else:
        raise NameError(f"`{name}` is neither at the top level nor in a class")
    return lambda *given: getattr(make(), name)(*given)


def report(text: str) -> None:
    """Tell the judge."""
    print(f"\n@stone-judge {text}", file=sys.__stderr__, flush=True)


def answer_all(text: str, file: str, name: str, version: str) -> None:
    """Report the function's answer to each line of standard input."""
    lines, sys.stdin = sys.stdin, io.StringIO()
    function = find(load(text, file, version), name)
    print("\n@stone-judge ready", flush=True)
    report("ready")
    for line in lines:
        seen.clear()
        try:
            answer = function(*map(json.loads, line.split("\t")))
        except NameError as error:
            causes = (cause for it, cause in unset.items() if f"'{it}'" in str(error))
            raise next(causes, error) from None
        slots = [f"{slot}:{count}:{last}" for slot, (count, last) in seen.items()]
        spelt = f'"{answer}"' if isinstance(answer, str) else answer
        report(f"{' '.join(slots)} ={spelt}")


def serve(text: str, file: str, name: str, version: str = "3") -> None:
    """Answer in a thread, whose stack can be made large on any system."""
    # Stone Game III goes 50,000 piles deep, at up to four levels a pile.
    sys.setrecursionlimit(250_000)
    threading.stack_size(255 << 20)
    thread = threading.Thread(target=answer_all, args=(text, file, name, version))
    thread.start()
    thread.join()

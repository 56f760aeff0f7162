"""Serves the judge.

Its arguments are a function's name and arity, and then `deep` if it is to have a
large stack. With none, it runs the reader's file as a whole program.
"""

from __future__ import annotations

import ast
import os
import sys
import threading
from types import ModuleType, TracebackType

# Under PYTHONSAFEPATH, a script's own folder is not searched.
sys.path.insert(0, os.getcwd())

import driver

EXCUSE = (
    f"Python {sys.version_info[0]}.{sys.version_info[1]} has a fixed limit on "
    "recursion through its built-in functions, which setrecursionlimit does not "
    "move, and the solution met it. That limit is the interpreter's own, and no "
    "mistake of yours. Judge it with Python 3.11 or 3.14."
)


def complain(_: object, error: BaseException, trace: TracebackType | None) -> None:
    """Print an uncaught error, and whether the interpreter is to blame."""
    text, depth = driver.describe(error, code), 0
    while trace is not None:
        trace, depth = trace.tb_next, depth + 1
    # A call through C may count as several towards the ordinary limit.
    is_early = depth < sys.getrecursionlimit() // 4
    if driver.HAS_FIXED_LIMIT and isinstance(error, RecursionError) and is_early:
        text += f"@judge-limit {EXCUSE}\n"
    print("\n" + text, file=sys.__stderr__)


def complain_of_thread(failure: threading.ExceptHookArgs) -> None:
    """An error in a thread ends the program, as one in the main thread does."""
    if failure.exc_value is not None and failure.exc_type is not SystemExit:
        complain(failure.exc_type, failure.exc_value, failure.exc_traceback)
        sys.stdout.flush()
        os._exit(1)


def run_program() -> None:
    """Run the reader's file as plain Python would."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = driver.SOURCE
    exec(driver.compiled(ast.parse(code, driver.SOURCE)), vars(module))  # noqa: S102


def serve(name: str, arity: str) -> None:
    """Report the function's answer to each line of standard input."""
    lines, function = sys.stdin, driver.Driver(code, [name], int(arity))
    state = function.load().split()[0]
    print(f"\n@judge {state}", flush=True)
    print(f"\n@judge {state}", file=sys.__stderr__, flush=True)
    for line in lines:
        print(f"\n@judge {function.call(line)}", file=sys.__stderr__, flush=True)


sys.excepthook = complain
threading.excepthook = complain_of_thread
arguments, sys.argv = sys.argv[1:], [driver.SOURCE]
with open(driver.SOURCE, encoding="utf-8") as file:
    code = file.read()
if not arguments:
    run_program()
elif arguments[2:] == ["deep"]:
    # Stone Game III goes 50,000 piles deep, at up to four levels a pile. Only
    # a thread's stack can be made large on any system.
    sys.setrecursionlimit(250_000)
    threading.stack_size(255 << 20)
    thread = threading.Thread(target=serve, args=arguments[:2])
    thread.start()
    thread.join()
else:
    serve(*arguments)

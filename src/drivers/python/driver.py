"""The judge's driver for Python.

With a function's name, it calls that function on each input; after that name, a
2 means Python 2. With none, it runs the reader's file as a whole program.
"""

from __future__ import annotations

import os
import sys
import threading
from types import CodeType, ModuleType, TracebackType

SOURCE = "solution.py"

# Under PYTHONSAFEPATH, a script's own folder is not searched.
sys.path.insert(0, os.getcwd())

import judge_depth


def complain(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Print an uncaught error, with the reader's last few calls."""
    import traceback  # Here, because it would slow every start.

    # An endless recursion leaves too many calls to describe them all.
    calls, depth = [], 0
    while trace is not None:
        if trace.tb_frame.f_code.co_filename == SOURCE:
            calls.append(trace)
        trace, depth = trace.tb_next, depth + 1
    lines = [traceback.format_tb(call, limit=1)[0] for call in calls[-2:]]
    lines += traceback.format_exception_only(kind, error)
    if isinstance(error, RecursionError) and judge_depth.is_to_blame(depth):
        lines.append(f"@stone-judge-limit {judge_depth.EXCUSE}\n")
    print("", "".join(lines), sep="\n", file=sys.__stderr__)


def complain_of_thread(failure: threading.ExceptHookArgs) -> None:
    """An error in a thread ends the program, as one in the main thread does."""
    if failure.exc_value is not None and failure.exc_type is not SystemExit:
        complain(failure.exc_type, failure.exc_value, failure.exc_traceback)
        sys.stdout.flush()
        os._exit(1)


def run_program(code: CodeType) -> None:
    """Run the reader's file as plain Python would."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = SOURCE
    exec(code, vars(module))  # noqa: S102


sys.excepthook = complain
threading.excepthook = complain_of_thread
judge_depth.free_the_cache()
arguments, sys.argv = sys.argv[1:], [SOURCE]
with open(SOURCE, encoding="utf-8") as file:
    text = file.read()
if arguments:
    import judge_calls

    judge_calls.serve(text, SOURCE, *arguments)
else:
    run_program(judge_depth.compiled(text, SOURCE))

"""Tries the cases at the end of this file, and stops at the first that fails."""

import os
import sys
import threading
import time
from collections.abc import Callable

SECONDS = 30

# The inputs that have been begun.
begun = ["loading"]


def end(status: int, verdict: str) -> None:
    """Print the verdict and exit, from any thread."""
    print("\n" + verdict, file=sys.__stdout__, flush=True)
    os._exit(status)


def checked(report: str) -> str:
    """The answer in a report, unless that tells of a failure."""
    kind, _, rest = report.replace("\n", " ", 1).partition(" ")
    if kind == "absent":
        end(1, "There is no function to check. Keep the starter's signature.")
    if kind == "missing":
        end(1, f"It needs {rest}, and we supply no outside library.")
    if kind == "error":
        end(1, f"{rest}\nCrashed on {begun[-1]}")
    return report.partition("=")[2]


def check(
    start: "Callable[[], str]", answer_to: "Callable[[str], str]", pieces: "list[str]"
) -> None:
    """Try the cases in a thread, whose stack can be made large on any system."""
    cases = [line.split("|") for line in "".join(pieces).splitlines()]

    def try_all() -> None:
        checked(start())
        # The forms of the answer that have been right so far.
        forms = list(range(1, len(cases[0])))
        for case in cases:
            begun.append(case[0])
            answer = checked(answer_to(case[0]))
            expected = " or ".join(case[form] for form in forms)
            forms = [form for form in forms if case[form] == answer]
            if not forms:
                answers = f"Your answer:  {answer}\nRight answer: {expected}"
                end(1, f"Wrong on {case[0]}\n{answers}")
        end(0, f"All {len(cases)} answers were right.")

    sys.setrecursionlimit(250_000)
    threading.stack_size(255 << 20)
    threading.Thread(target=try_all, daemon=True).start()
    before = 0
    while before != len(begun):
        before = len(begun)
        time.sleep(SECONDS)
    end(1, f"Too slow on {begun[-1]}")

"""Checks the code above on the cases below, and prints a verdict."""

import contextlib
import inspect
import io
import json
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any, NamedTuple

SURE = 30  # A column is believed once it has matched this many answers.
KEPT = 1000  # The most characters that are quoted.
FILE = "your code"

# LeetCode imports these for every submission.
IMPORTS = """
import bisect, collections, functools, heapq, itertools, math, sys
from bisect import *; from collections import *; from functools import *
from heapq import *; from itertools import *; from math import *
from typing import *; from builtins import pow
"""


class Column(NamedTuple):
    """One way to answer the cases: a right one, or a known mistake."""

    reading: str
    meaning: str
    key: str


class Case(NamedTuple):
    """An input, what to say if it fails, and each column's answer."""

    arguments: str
    shown: str
    seconds: str
    reached: str
    slow: str
    deep: str
    hint: str
    lesson: str
    answers: str


class Printed(io.StringIO):
    """Keeps the start of what is printed."""

    def write(self, text: str) -> int:
        if self.tell() <= KEPT:
            super().write(text)
        return len(text)


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most] + "..."


def quote(text: str) -> str:
    return "    " + clip(text, KEPT).rstrip("\n").replace("\n", "\n    ")


def is_number(answer: str) -> bool:
    return answer.lstrip("-").isdigit()


class Trial:
    """The answers so far, and the verdict that they lead to."""

    def __init__(self, data: list[str]) -> None:
        self.book = data[0]
        rows = [line.split("|") for line in data[1:]]
        self.texts = {row[1]: row[2] for row in rows if row[0] == "say"}
        self.columns = [Column(*row[1:]) for row in rows if row[0] == "column"]
        self.cases = [Case(*row[1:]) for row in rows if row[0] == "case"]
        self.streaks = [0] * len(self.columns)
        self.answers: list[str] = []
        self.prints: list[str] = []

    def goes_on(self) -> bool:
        """Whether there is a next case, with a column that may match it."""
        done = len(self.answers)
        if done == len(self.cases):
            return False
        return done in self.streaks[: len(self.cases[done].answers.split())]

    def record(self, answer: str, printed: str) -> None:
        done = len(self.answers)
        for column, expected in enumerate(self.cases[done].answers.split()):
            if expected == "=":
                expected = self.answers[-1]
            if self.streaks[column] == done and expected in ("?", answer):
                self.streaks[column] += 1
        self.answers.append(answer)
        self.prints.append(printed)

    def fill(self, template: str, **blanks: str) -> str:
        blanks["book"] = self.book
        pieces = enumerate(template.split("$"))
        return "".join(blanks[piece] if at % 2 else piece for at, piece in pieces)

    def say(self, key: str, case: Case, printed: str, **blanks: str) -> str:
        return self.fill(
            self.texts[key],
            input=case.shown or case.arguments,
            seconds=case.seconds,
            reached=case.reached,
            printed=printed and self.fill(self.texts["printed"], text=quote(printed)),
            **blanks,
        )

    def reading(self, best: int) -> int:
        """The right column that the answers are to be held to."""
        if self.streaks[best] >= min(SURE, len(self.answers)):
            return int(self.columns[best].reading)
        for column, right in enumerate(self.cases[0].answers.split()):
            is_alike = is_number(right) == is_number(self.answers[0])
            if self.columns[column].meaning and is_alike:
                return column
        return 0

    def verdict(self, stop: str = "", printed: str = "", error: str = "") -> str:
        """The verdict, if the next case ends as the text `stop` describes."""
        done = len(self.answers)
        best = self.streaks.index(max(self.streaks))
        reading = self.reading(best)
        failed = self.streaks[reading]
        if failed == len(self.cases):
            return self.fill(self.texts[self.columns[reading].key])
        case = self.cases[failed]
        if failed == done:
            return self.say(stop, case, printed, error=quote(error))
        yours = self.answers[failed]
        hint = "nothing" if yours == "nothing" else case.hint
        if self.streaks[best] == done >= SURE:
            hint = self.columns[best].key
        return self.say(
            "wrong",
            case,
            self.prints[failed],
            yours=clip(yours, 60).replace("\n", " "),
            right=case.answers.split()[reading],
            meaning=self.columns[reading].meaning,
            hint=self.fill(self.texts[hint]),
            lesson=self.fill(case.lesson),
        )


def spell(answer: object) -> str:
    """An answer, as the cases would spell it."""
    if answer is None:
        return "nothing"
    if isinstance(answer, (bool, str)):
        return json.dumps(answer)
    if isinstance(answer, float) and answer.is_integer():
        return str(int(answer))
    return str(answer)


def describe(error: BaseException) -> str:
    """An error's message, after the line of the code that raised it."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == FILE]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines, message = [error.lineno], error.msg
    place = f"Line {lines[-1]}: " if lines else ""
    return place + type(error).__name__ + (message and f": {message}")


def load(code: str) -> dict[str, Any]:
    """Runs the code, and returns the names that it defines."""
    # Recursion through the cache that is written in C meets a low limit, in a
    # browser and in some versions. Without that module, one in Python is used.
    modules: dict[str, Any] = sys.modules
    modules["_functools"] = None
    modules.pop("functools", None)
    sys.stdin = io.StringIO()
    scope: dict[str, Any] = {"__name__": "solution"}
    exec(IMPORTS, scope)  # noqa: S102
    exec(compile(code, FILE, "exec"), scope)  # noqa: S102
    return scope


def find(scope: dict[str, Any], names: list[str], count: int) -> Any:
    """The first method or function of these names for `count` arguments."""
    solution = scope.get("Solution", object)()
    for name in names:
        for function in (getattr(solution, name, None), scope.get(name)):
            with contextlib.suppress(TypeError):
                inspect.signature(function).bind(*range(count))  # type: ignore[arg-type]
                return function
    return None


def run(code: str, names: list[str], trial: Trial, watch: Callable[[], None]) -> str:
    """Tries the code, calling `watch` before each case."""
    try:
        scope = load(code)
    except BaseException as error:  # noqa: BLE001
        return trial.verdict("unloaded", error=describe(error))
    while trial.goes_on():
        case = trial.cases[len(trial.answers)]
        arguments = json.loads(f"[{case.arguments}]")
        printed = Printed()
        watch()
        # In a browser, a recursion that never ends must be stopped early.
        sys.setrecursionlimit(20_000 if case.deep == "stack" else 900)
        try:
            with (
                contextlib.redirect_stdout(printed),
                contextlib.redirect_stderr(printed),
            ):
                function = find(scope, names, len(arguments))
                if function is None:
                    return trial.verdict("missing")
                answer = spell(function(*arguments))
        except RecursionError:
            return trial.verdict(case.deep, printed.getvalue())
        except BaseException as error:  # noqa: BLE001
            return trial.verdict("crash", printed.getvalue(), describe(error))
        trial.record(answer, printed.getvalue())
    return trial.verdict()


def check_in_page(code: str, names: list[str], trial: Trial) -> None:
    """The page keeps the time, so it is told what to say if a case hangs."""

    def watch() -> None:
        case = trial.cases[len(trial.answers)]
        news = {
            "number": len(trial.answers) + 1,
            "seconds": int(case.seconds),
            "slow": trial.verdict(case.slow),
            "deep": trial.verdict(case.deep),
        }
        print("\n@case", json.dumps(news), flush=True)

    print("\n" + run(code, names, trial, watch), flush=True)


def check_alone(code: str, names: list[str], trial: Trial) -> None:
    """One thread runs the code, while this one keeps the time."""
    screen = sys.stdout
    deadline = time.monotonic() + 8
    verdict = trial.verdict("unending")

    def watch() -> None:
        nonlocal deadline, verdict
        case = trial.cases[len(trial.answers)]
        deadline = time.monotonic() + int(case.seconds)
        verdict = trial.verdict(case.slow)

    def work() -> None:
        nonlocal verdict
        verdict = run(code, names, trial, watch)

    threading.stack_size(128 << 20)
    worker = threading.Thread(target=work, daemon=True)
    worker.start()
    while worker.is_alive() and time.monotonic() < deadline:
        worker.join(0.1)
    sys.stdout = Printed()
    print("\n" + verdict, file=screen, flush=True)
    os._exit(0)


def check(code: str, names: list[str], data: list[str]) -> None:
    """Prints the verdict on the function of one of these names."""
    if "WORKBENCH" in os.environ:
        check_in_page(code, names, Trial(data))
    else:
        check_alone(code, names, Trial(data))

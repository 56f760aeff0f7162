"""Follows the script at the end of this file, and stops at the first step that
fails."""

import faulthandler
import os
import sys
import threading
import time
from collections.abc import Callable


def end(status: int, words: str) -> None:
    """Print the words and exit, from any thread."""
    print("\n" + words, file=sys.__stdout__, flush=True)
    os._exit(status)


class Loop:
    """Takes the steps, given the driver's two functions."""

    def __init__(
        self, start: "Callable[[], str]", answer: "Callable[[str], str]"
    ) -> None:
        self.start, self.answer = start, answer
        self.group: list[str] = []
        self.step: list[str] = []
        self.deadline = float("inf")

    def fail(self, words: str, given: str = "") -> None:
        """End with these words of the present group."""
        words = words.replace("{right}", self.step[1])
        words = words.replace("{input}", self.step[-1])
        end(int(self.group[2]), words.replace("{given}", given))

    def take(self, step: "list[str]") -> None:
        """Take one step, and return only if it passes."""
        self.step, seconds = step, int(self.group[1])
        self.deadline = time.monotonic() + seconds
        # No other thread runs during one long operation, such as 9**9**9.
        faulthandler.dump_traceback_later(seconds + 5, exit=True)
        report = self.start() if step[0] == "find" else self.answer(step[2])
        if report.startswith(("error", "missing")):
            print("\n" + report.removeprefix("error\n").rstrip())
            self.fail(self.group[4])
        given = report.partition(" " if step[0] == "find" else "=")[2]
        if given != step[1]:
            self.fail(self.group[3], given)

    def follow(self, script: "list[str]") -> None:
        """Take every step."""
        for line in script:
            fields = line.split("|")
            if fields[0] == "group":
                self.group = fields
            elif fields[0] == "end":
                end(0, fields[1])
            else:
                self.take(fields)


def check(
    start: "Callable[[], str]", answer: "Callable[[str], str]", script: "list[str]"
) -> None:
    """Run the loop in a thread, whose stack can be made large on any system."""
    loop = Loop(start, answer)
    sys.setrecursionlimit(250_000)
    threading.stack_size(255 << 20)
    threading.Thread(target=loop.follow, args=[script], daemon=True).start()
    while time.monotonic() < loop.deadline:
        time.sleep(0.02)
    loop.fail(loop.group[5])

"""The driver for Python: loads the reader's function as LeetCode would, and calls
it on each input. A whole program starts this too, so slow imports are put off."""

import ast
import io
import sys
import time
from collections.abc import Callable
from itertools import cycle, islice
from types import CodeType, ModuleType

SOURCE = "solution.py"

# LeetCode imports these modules, and every name in them. Later names win.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins"
)
# It imports these too, from a library that is no part of Python.
NOT_SUPPLIED = ("SortedList", "SortedDict", "SortedSet")

# These have a limit on recursion through C, which `setrecursionlimit` does not
# move. So the usual ways through C are avoided.
HAS_FIXED_LIMIT = (
    sys.version_info[:2] in [(3, 12), (3, 13)] or sys.platform == "emscripten"
)


def free_the_cache() -> None:
    """Load `functools` without its C half, so that its cache is plain Python."""
    sys.modules.pop("functools", None)
    sys.modules["_functools"] = None  # type: ignore[assignment]
    __import__("functools")
    del sys.modules["_functools"]


def list_the_generators(tree: ast.Module) -> None:
    """Make `max(f(i) for i in x)` call `f` before `max` starts."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            first = node.args[0] if node.args else None
            uses_every_item = node.func.id in ("max", "min", "sum")
            if uses_every_item and isinstance(first, ast.GeneratorExp):
                items = ast.ListComp(first.elt, first.generators)
                node.args[0] = ast.copy_location(items, first)


def compiled(tree: ast.Module) -> CodeType:
    """The reader's file, ready to recurse as deeply as on any other Python."""
    if HAS_FIXED_LIMIT:
        free_the_cache()
        list_the_generators(tree)
    code: CodeType = compile(tree, SOURCE, "exec", dont_inherit=True)
    return code


def forgiven(statement: ast.stmt) -> ast.stmt:
    """Let a top-level call fail: a file's own tests are not its solution."""
    nodes = list(ast.walk(statement))
    defines = isinstance(statement, (ast.FunctionDef, ast.ClassDef))
    if defines or not any(isinstance(node, ast.Call) for node in nodes):
        return statement
    names = [node for node in nodes if isinstance(node, ast.Name)]
    to_set = " ".join(name.id for name in names if isinstance(name.ctx, ast.Store))
    forgive = ast.Name("stone_judge_forgive", ast.Load())
    call = ast.Expr(ast.Call(forgive, [ast.Constant(to_set)], []))
    handler = ast.ExceptHandler(None, None, [call])
    return ast.copy_location(ast.Try([statement], [handler], [], []), statement)


def describe(error: BaseException, code: str) -> str:
    """An error, with the reader's last few calls."""
    import traceback

    # An endless recursion leaves too many calls to describe them all.
    calls = traceback.walk_tb(error.__traceback__)
    own = [call for call in calls if call[0].f_code.co_filename == SOURCE]
    lines, text = code.split("\n"), ""
    for frame, line in own[-2:]:
        text += f'  File "{SOURCE}", line {line}, in {frame.f_code.co_name}\n'
        text += f"    {lines[line - 1].strip()}\n"
    return text + "".join(traceback.format_exception_only(type(error), error))


def parse(text: str) -> object:
    """One argument."""
    if not text.startswith("["):
        return text[1:-1] if text.startswith('"') else int(text)
    items: list[int] = []
    for run in text[1:-1].split(","):
        pattern, _, length = run.partition("*")
        items += islice(cycle(map(int, pattern.split(";"))), int(length or 1))
    return items


def spell(answer: object) -> str:
    """An answer, as a report has it."""
    # Arithmetic with infinity leaves a whole number as a float.
    if isinstance(answer, float) and answer.is_integer():
        answer = int(answer)
    if isinstance(answer, str):
        return '"' + answer[:200].replace("\n", " ") + '"'
    text = str(answer)[:200].replace("\n", " ")
    return text.lower() if text in ("True", "False") else text


class Driver:
    """Calls the first of `names` in `code` that takes `arity` arguments."""

    function: "Callable[..., object]"

    def __init__(self, code: str, names: "list[str]", arity: int) -> None:
        self.code, self.names, self.arity = code, names, arity
        # For each slot, how often this call filled it, and with what last.
        self.seen: dict[int, tuple[int, float]] = {}
        # For each name that a top-level statement failed to set, the error.
        self.unset: dict[str, BaseException] = {}

    def saw(self, slot: int, value: object) -> object:
        """Record one side of a comparison, and give it back as it is."""
        import numbers

        if isinstance(value, numbers.Real) and not isinstance(value, bool):
            self.seen[slot] = (self.seen.get(slot, (0, 0))[0] + 1, float(value))
        return value

    def forgive(self, names: str) -> None:
        """Let the current error pass, unless one of `names` is needed later."""
        if (error := sys.exc_info()[1]) is not None:
            self.unset.update(dict.fromkeys(names.split(), error))

    def load(self) -> str:
        """Run the reader's file after LeetCode's imports, and report."""
        tree = ast.parse(self.code, SOURCE)
        tree.body = [forgiven(statement) for statement in tree.body]
        code = compiled(ast.fix_missing_locations(tree))
        prelude = [f"from {module} import *" for module in MODULES.split()]
        prelude += [f"import {module}" for module in MODULES.split()]
        module = sys.modules["solution"] = ModuleType("solution")
        module.__file__ = SOURCE
        names = vars(module)
        names.update(stone_judge_saw=self.saw, stone_judge_forgive=self.forgive)
        sys.stdin = io.StringIO()
        exec("\n".join([*prelude, "from typing import *"]), names)  # noqa: S102
        exec(code, names)  # noqa: S102
        found = (name for name in self.names if self.find(module, name))
        return next((f"ready {name}" for name in found), "absent")

    def find(self, module: ModuleType, name: str) -> bool:
        """Look for the function `name`. A method gets a new object for each call."""
        import inspect

        classes = [it for it in vars(module).values() if isinstance(it, type)]
        for owner in [vars(module).get("Solution"), module, *classes]:
            if not callable(getattr(owner, name, None)):
                continue
            make = owner if isinstance(owner, type) else lambda: module
            signature = inspect.signature(getattr(make(), name))
            try:
                signature.bind(*range(self.arity))
            except TypeError:
                continue
            self.function = lambda *given, make=make: getattr(make(), name)(*given)
            return True
        return False

    def call(self, line: str) -> str:
        """Call the function on one input, and report."""
        self.seen.clear()
        arguments = [parse(text) for text in line.rstrip().split("\t")]
        start = time.perf_counter()
        try:
            answer = self.function(*arguments)
        except NameError as error:
            unset = self.unset.items()
            causes = (cause for name, cause in unset if f"'{name}'" in str(error))
            raise next(causes, error) from None
        words = [str(int(1000 * (time.perf_counter() - start)))]
        words += [f"{slot}:{count}:{last}" for slot, (count, last) in self.seen.items()]
        return " ".join([*words, "=" + spell(answer)])

    def start(self) -> str:
        """As `load`, but an error is reported too."""
        return self.caught(self.load)

    def answer(self, line: str) -> str:
        """As `call`, but an error is reported too."""
        return self.caught(lambda: self.call(line))

    def caught(self, step: "Callable[[], str]") -> str:
        """The report of `step`, or of its error."""
        try:
            return step()
        except ModuleNotFoundError as error:
            return f"missing {error.name}"
        except BaseException as error:  # noqa: BLE001
            for name in NOT_SUPPLIED:
                if isinstance(error, NameError) and f"'{name}'" in str(error):
                    return f"missing {name}"
            return "error\n" + describe(error, self.code)

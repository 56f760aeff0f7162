"""Lets a recursion go as deep on Python 3.12 and 3.13 as on the others.

Those two have a fixed limit on recursion that passes through C, which
`setrecursionlimit` does not move. So the usual ways through C are avoided.
"""

from __future__ import annotations

import ast
import sys
from types import CodeType

HAS_FIXED_LIMIT = sys.version_info[:2] in [(3, 12), (3, 13)]

EXCUSE = (
    f"Python {sys.version_info[0]}.{sys.version_info[1]} has a fixed limit on "
    "recursion through its built-in functions, which setrecursionlimit does not "
    "move, and the solution met it. That limit is the interpreter's own, and no "
    "mistake of yours. Judge it with Python 3.11 or 3.14."
)


def is_to_blame(depth: int) -> bool:
    """Whether a recursion that gave out at `depth` met the fixed limit."""
    # A call through C may count as several towards the ordinary limit.
    return HAS_FIXED_LIMIT and depth < sys.getrecursionlimit() // 4


def free_the_cache() -> None:
    """Load `functools` without its C half, so that its cache is plain Python."""
    if HAS_FIXED_LIMIT:
        sys.modules.pop("functools", None)
        sys.modules["_functools"] = None  # type: ignore[assignment]
        __import__("functools")
        del sys.modules["_functools"]


class ListsForGenerators(ast.NodeTransformer):
    """Makes `max(f(i) for i in x)` call `f` before `max` starts."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """These functions use every item, so the result is the same."""
        self.generic_visit(node)
        name = node.func.id if isinstance(node.func, ast.Name) else None
        first = node.args[0] if node.args else None
        if name in ("max", "min", "sum") and isinstance(first, ast.GeneratorExp):
            items = ast.ListComp(first.elt, first.generators)
            node.args[0] = ast.copy_location(items, first)
        return node


def compiled(source: str | ast.Module, name: str) -> CodeType:
    """The code of the file `name`."""
    if HAS_FIXED_LIMIT:
        tree = ast.parse(source, name) if isinstance(source, str) else source
        source = ListsForGenerators().visit(tree)
    code: CodeType = compile(source, name, "exec", dont_inherit=True)
    return code

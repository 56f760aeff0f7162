"""Gives a LeetCode method the meaning that it has in Python 2."""

from __future__ import annotations

import ast

# Run before the reader's file, in its namespace.
PRELUDE = """
import builtins
sys.maxint = sys.maxsize
long = int
range, map, filter, zip = (
    lambda *items, lazy=lazy: list(lazy(*items))
    for lazy in (builtins.range, builtins.map, builtins.filter, builtins.zip)
)
def classic_division(a, b):
    return a // b if isinstance(a, int) and isinstance(b, int) else a / b
"""


class Translator(ast.NodeTransformer):
    """Rewrites the expressions whose meaning changed."""

    def visit_Module(self, node: ast.Module) -> ast.AST:
        """Note whether the file has asked for Python 3's division."""
        names = (found for found in ast.walk(node) if isinstance(found, ast.alias))
        self.classic = all(found.name != "division" for found in names)
        return self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        """`/` rounds down between integers."""
        self.generic_visit(node)
        if not (self.classic and isinstance(node.op, ast.Div)):
            return node
        divide = ast.Name("classic_division", ast.Load())
        return ast.copy_location(ast.Call(divide, [node.left, node.right], []), node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        """A dictionary's old methods have new names."""
        renamed = {"has_key": "__contains__", "iteritems": "items"}
        node.attr = renamed.get(node.attr, node.attr)
        return self.generic_visit(node)

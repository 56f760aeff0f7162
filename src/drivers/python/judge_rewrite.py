"""Rewrites a file so that its function means what it does on LeetCode."""

from __future__ import annotations

import ast

# Run before the reader's file, in its namespace.
PYTHON_2_PRELUDE = """
import builtins
sys.maxint = sys.maxsize
long = int
cmp = lambda a, b: (a > b) - (a < b)
range, map, filter, zip = (
    lambda *items, lazy=lazy: list(lazy(*items))
    for lazy in (builtins.range, builtins.map, builtins.filter, builtins.zip)
)
def classic_division(a, b):
    return a // b if isinstance(a, int) and isinstance(b, int) else a / b
"""


class Python2(ast.NodeTransformer):
    """Rewrites the expressions whose meaning changed in Python 3."""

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

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        """So does `/=`, which is taken to be between integers."""
        if self.classic and isinstance(node.op, ast.Div):
            node.op = ast.FloorDiv()
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        """A dictionary's old methods have new names."""
        renamed = {"has_key": "__contains__", "iteritems": "items"}
        node.attr = renamed.get(node.attr, node.attr)
        return self.generic_visit(node)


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


def parsed(text: str, name: str, version: str) -> ast.Module:
    """The tree of the file `name`, which is written in Python `version`."""
    tree = ast.parse(text, name)
    tree.body = [forgiven(statement) for statement in tree.body]
    if version == "2":
        Python2().visit(tree)
    return ast.fix_missing_locations(tree)

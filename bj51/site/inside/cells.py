"""Runs a notebook's code cells with no kernel: once as the site is built, and again in each browser."""

import ast
from typing import Any


class Cells:
    """Cells that share their names, as those of one notebook do."""

    def __init__(self) -> None:
        self._names: dict[str, Any] = {"__name__": "__main__"}

    def run(self, source: str) -> object:
        """The value of the cell's last line, which is what it shows, or None."""
        statements = ast.parse(source).body
        last = statements[-1] if statements else None
        shown = ast.Expression(last.value) if isinstance(last, ast.Expr) else None
        before = ast.Module(statements[:-1] if shown else statements, type_ignores=[])
        exec(compile(before, "<cell>", "exec"), self._names)
        return eval(compile(shown, "<cell>", "eval"), self._names) if shown else None

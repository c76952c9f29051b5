"""Runs a notebook's code cells with no kernel: once as the site is built, and again in each browser."""

import ast
import json
from collections.abc import Callable
from typing import Any


def as_json(shown: object) -> str:
    """A cell may put NumPy's numbers in a chart, as it can under Jupyter."""
    return json.dumps(shown, default=lambda value: value.tolist())


class Cells:
    """Cells that share their names, as those of one notebook do. `show` is given each value to be shown."""

    def __init__(self, show: Callable[[object], None] = lambda value: None) -> None:
        self._show = show
        self._names: dict[str, Any] = {"__name__": "__main__", "display": self._display}

    def run(self, source: str) -> None:
        statements = ast.parse(source).body
        last = statements[-1] if statements and not _ends_in_semicolon(source, statements[-1]) else None
        shown = ast.Expression(last.value) if isinstance(last, ast.Expr) else None
        before = ast.Module(statements[:-1] if shown else statements, type_ignores=[])
        exec(compile(before, "<cell>", "exec"), self._names)
        if shown and (value := eval(compile(shown, "<cell>", "eval"), self._names)) is not None:
            self._show(value)

    def _display(self, *values: object) -> None:
        for value in values:
            self._show(value)


def _ends_in_semicolon(source: str, statement: ast.stmt) -> bool:
    line = source.encode().splitlines()[(statement.end_lineno or 0) - 1]
    return line[statement.end_col_offset :].lstrip().startswith(b";")

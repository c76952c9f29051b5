"""The engine under test: the real one, or a private copy of it with one edit to its source.

A copy is built from the same files but never enters `sys.modules`, so a planted fault cannot reach any
other table, in any thread, and there is nothing to undo.
"""

import builtins
import hashlib
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple, cast

from bj51.errors import Error
from bj51.table import Table

PACKAGE = Path(__file__).parents[1]
# A copy shares these with everyone, so that it takes the same Rules and raises the same Error.
_SHARED = {"bj51", "bj51.cards", "bj51.chart", "bj51.errors", "bj51.game.events", "bj51.reader", "bj51.rules"}
# A copy's own version of each of these also counts as the real one, so that widgets and `advise` accept it.
_STAND_INS = {"bj51.bank": "Bank", "bj51.table": "Table", "bj51.view": "View"}


class Edit(NamedTuple):
    file: str  # within the bj51 package
    old: str
    new: str


class Engine:
    def __init__(self, edit: Edit | None = None) -> None:
        self._edit = edit
        self._copies: dict[str, ModuleType] = {}
        # Refused now, so that a fault which was never planted cannot count as caught.
        if edit and _read(edit.file).count(edit.old) != 1:
            raise Error(f"The fault cannot be planted: bj51/{edit.file} must hold {edit.old!r} just once.")

    def source(self, file: str) -> str:
        text, edit = _read(file), self._edit
        return text.replace(edit.old, edit.new) if edit and edit.file == file else text

    def sha256(self, file: str) -> str:
        return hashlib.sha256(self.source(file).encode()).hexdigest()

    def module(self, name: str) -> ModuleType:
        if self._edit is None or name in _SHARED:
            return import_module(name)
        if name not in self._copies:
            path = "/".join(name.split(".")[1:])
            file = f"{path}/__init__.py" if (PACKAGE / path).is_dir() else f"{path}.py"
            copy = self._copies[name] = ModuleType(name)
            real = import_module(name)  # first, since dataclasses look their module up by name
            vars(copy).update(
                __file__=str(PACKAGE / file), __builtins__={**vars(builtins), "__import__": self._import}
            )
            exec(compile(self.source(file), PACKAGE / file, "exec"), vars(copy))
            if kind := _STAND_INS.get(name):
                setattr(copy, kind, type(kind, (getattr(copy, kind), getattr(real, kind)), {}))
        return self._copies[name]

    def table(self, opening_jbits: int = 100, **options: Any) -> Table:
        """A table with a bank of its own in memory, so that a fault never touches saved play."""
        bank = self.module("bj51.bank").Bank(opening_jbits=opening_jbits)
        return cast(Table, self.module("bj51.table").Table(bank=bank, **options))

    def _import(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = None,
        level: int = 0,
    ) -> ModuleType:
        if name.split(".")[0] != "bj51":
            return builtins.__import__(name, globals, locals, fromlist or (), level)
        source, found = self.module(name), ModuleType(name)
        for wanted in fromlist or ():
            is_module = PACKAGE.joinpath(*name.split(".")[1:], f"{wanted}.py").is_file()
            setattr(found, wanted, self.module(f"{name}.{wanted}") if is_module else getattr(source, wanted))
        return found


def _read(file: str) -> str:
    """A source file's text, with LF line ends whatever the checkout has."""
    return (PACKAGE / file).read_text(encoding="utf-8")

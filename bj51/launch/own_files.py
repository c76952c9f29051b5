"""The files beside a teacher's notebooks. Only those that a page names are published."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from bj51.errors import Error
from bj51.launch.trees import Tree

_QUOTED = re.compile(r"""(?=(?:"([^"\n]{1,200})"|'([^'\n]{1,200})'|%run +(\S+)))""")
_COMMENT = re.compile(r"(?m)(^|\s)# .*|^[ \t]*#.*")
_IMPORTED = re.compile(r"(?m)(?:^|;)[ \t]*(?:from +(\.*)([\w.]*) +)?import +(\([^)]*|[^;\n]*)")
_SEARCH = re.compile(r"\b([ir]?glob|iterdir|listdir|scandir|os\.walk)\(")
_NEVER_A_HELPER = {*sys.stdlib_module_names, "bj51", "bj51_widgets"}


def inside(folder: Path, name: str) -> Path | None:
    """What `name` means there, unless it is missing, hidden or outside."""
    relative = Path(os.path.normpath(name))
    if relative.anchor or any(part.startswith(".") for part in relative.parts):
        return None
    return folder / relative if os.path.exists(folder / relative) else None  # noqa: PTH110 (it never raises)


def is_data(path: Path) -> bool:
    """A notebook is published as a page or not at all."""
    return path.is_file() and path.suffix.lower() != ".ipynb"


def used_by(cells: Iterable[tuple[str, str]], folder: Path) -> Tree:
    """Each module that the code imports and each file that it names in quotes, and those that they use.

    A cell is its place and its code.
    """
    files: Tree = {}
    unread = [(place, code, folder) for place, code in cells]
    while unread:
        place, code, package = unread.pop()
        code = _COMMENT.sub("", code)
        if search := _SEARCH.search(code):
            raise Error(
                f"{place} looks for files with {search[1]}, but a page has only those that its code names in "
                "full, in quotes. List them by name."
            )
        for path in (*_imported(code, folder, package), *_named(code, folder)):
            if (name := path.relative_to(folder).as_posix()) not in files:
                files[name] = path.read_bytes()
                if path.suffix == ".py":
                    unread.append((name, files[name].decode(errors="replace"), path.parent))
    return files


def _imported(code: str, folder: Path, package: Path) -> Iterator[Path]:
    """Not the rest of a package, where a teacher may keep their solutions too."""
    for dots, source, listed in _IMPORTED.findall(code):
        start = Path(package.relative_to(folder), *[".."] * (len(dots) - 1)) if dots else Path()
        for name in re.findall(r"(?:^|[,(])\s*([\w.*]+)", listed):
            parts = f"{source}.{name}".strip(".").split(".")
            if dots or parts[0] not in _NEVER_A_HELPER:
                for depth in range(1, len(parts) + 1):
                    module = start.joinpath(*parts[:depth])
                    found = inside(folder, f"{module}.py"), inside(folder, f"{module}/__init__.py")
                    yield from filter(None, found)


def _named(code: str, folder: Path) -> Iterator[Path]:
    """A name may come in two parts, as in Path("data") / "hands.csv"."""
    quoted = {"".join(groups) for groups in _QUOTED.findall(code)}
    folders = [name for name in quoted if (path := inside(folder, name)) and path.is_dir()]
    for parent, name in product([".", *folders], quoted):
        path = inside(folder / parent, name)
        if path and is_data(path):
            yield Path(os.path.normpath(path))

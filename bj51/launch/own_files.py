"""The files beside a teacher's notebooks. Only those that a page names are published."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from bj51.launch.trees import Tree

_QUOTED = re.compile(r"""(?=(?:"([^"\n]{1,200})"|'([^'\n]{1,200})'|%run +(\S+)))""")
_COMMENT = re.compile(r"(?m)(^|\s)# .*|^[ \t]*#.*")
_IMPORTED = re.compile(r"(?m)^[ \t]*(?:from +(\w+)|import +([\w., ]+))")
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


def used_by(code: Iterable[str], folder: Path) -> Tree:
    """Each module that the code imports and each file that it names in quotes, and those that they use."""
    files: Tree = {}
    unread = list(code)
    while unread:
        text = _COMMENT.sub("", unread.pop())
        for path in (*_imported(text, folder), *_named(text, folder)):
            if (name := path.relative_to(folder).as_posix()) not in files:
                files[name] = path.read_bytes()
                if path.suffix == ".py":
                    unread.append(files[name].decode(errors="replace"))
    return files


def _imported(code: str, folder: Path) -> Iterator[Path]:
    for source, listed in _IMPORTED.findall(code):
        for module in set(re.findall(r"(?:^|,) *(\w+)", source or listed)) - _NEVER_A_HELPER:
            found = (*folder.glob(f"{module}.py"), *folder.glob(f"{module}/**/*.py"))
            yield from (path for path in found if inside(folder, str(path.relative_to(folder))))


def _named(code: str, folder: Path) -> Iterator[Path]:
    """A name may come in two parts, as in Path("data") / "hands.csv"."""
    quoted = {"".join(groups) for groups in _QUOTED.findall(code)}
    folders = [name for name in quoted if (path := inside(folder, name)) and path.is_dir()]
    for parent, name in product([".", *folders], quoted):
        path = inside(folder / parent, name)
        if path and is_data(path):
            yield Path(os.path.normpath(path))

"""Putting a site in its folder: whole or not at all, and never over files that are not its own."""

import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bj51.errors import Error

_RECORD = ".bj51-site"
_FORMAT_VERSION = 1


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """An empty folder to build in. If the build ends well, its files take the place of the last build's.

    Whatever else has been put beside a site, such as `.git` or `CNAME`, stays.
    """
    try:
        old = _last_build(folder)
        folder.parent.mkdir(parents=True, exist_ok=True)
        beside = folder.parent if os.access(folder.parent, os.W_OK) else None  # where a move is instant
        with tempfile.TemporaryDirectory(prefix=f".{folder.name}-", dir=beside) as scratch:
            draft = Path(scratch, "new")
            draft.mkdir()
            yield draft
            new = _files(draft)
            _refuse_clashes(folder, set(new) - set(old))
            record = json.dumps({"version": _FORMAT_VERSION, "files": new}, indent=1)
            (draft / _RECORD).write_text(record, encoding="utf-8")
            _swap(folder, draft, Path(scratch, "old"), [*old, _RECORD], [_RECORD, *new])
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise Error(f"Cannot write the site to {folder}: {error.strerror or error}{where}.") from None


def _last_build(folder: Path) -> list[str]:
    """The files that the last build left in `folder`."""
    if not folder.exists():
        return []
    if not folder.is_dir():
        raise Error(f"{folder} is a file. Name a new or empty folder for the site.")
    if {entry.name for entry in folder.iterdir()} <= {".git", ".DS_Store"}:
        return []
    try:
        recorded = set(json.loads((folder / _RECORD).read_bytes())["files"])
    except (FileNotFoundError, LookupError, TypeError, ValueError):
        raise Error(
            f"{folder} holds files that 'bj51 site' did not write, so it was left alone. "
            "Name a new or empty folder."
        ) from None
    return [name for name in _files(folder) if name in recorded]


def _files(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def _refuse_clashes(folder: Path, names: set[str]) -> None:
    for name in sorted(names):
        if (folder / name).exists():
            raise Error(f"The site needs {folder / name}, which it did not write. Move that, and try again.")


def _swap(folder: Path, draft: Path, aside: Path, old: list[str], new: list[str]) -> None:
    """Move the old files out and the new ones in. If any move fails, move them all back."""
    moves = [(folder / name, aside / name) for name in old if (folder / name).exists()]
    moves += [(draft / name, folder / name) for name in new]
    done = []
    try:
        for source, target in moves:
            _move(source, target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            _move(target, source)
        raise
    finally:
        inner = {parent for name in (*old, *new) for parent in Path(name).parents[:-1]}
        for parent in sorted(inner, reverse=True):
            if (folder / parent).is_dir() and not any((folder / parent).iterdir()):
                (folder / parent).rmdir()


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(source, target)

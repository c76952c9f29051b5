"""Folders held in memory."""

import hashlib
import zipfile
from collections.abc import Sequence
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path

Tree = dict[str, bytes]  # files, by their paths


def read(folder: Path, prefix: str = "") -> Tree:
    found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def unzip(data: bytes) -> Tree:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write(tree: Tree, folder: Path) -> None:
    for name, data in tree.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def only(tree: Tree, patterns: Sequence[str]) -> Tree:
    return {name: data for name, data in tree.items() if any(fnmatchcase(name, each) for each in patterns)}


def without(tree: Tree, patterns: Sequence[str]) -> Tree:
    unwanted = only(tree, patterns)
    return {name: data for name, data in tree.items() if name not in unwanted}


def digest(tree: Tree) -> str:
    whole = hashlib.sha256()
    for name in sorted(tree):
        whole.update(name.encode() + hashlib.sha256(tree[name]).digest())
    return whole.hexdigest()[:12]

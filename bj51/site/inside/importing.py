"""Fetches a pack when one of its modules is first imported, so that a page pays only for what it uses."""

import json
import sys
import zlib
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from bj51.errors import Error

_GZIP = 16 + zlib.MAX_WBITS


class FetchFailure(Error):
    """browser/page-worker.js knows it by its name."""


class PackFinder:
    """Comes last on `sys.meta_path`, so it hears only of modules that are not here."""

    def __init__(self, modules: dict[str, list[str]], download: Callable[[str], Any], unpack: Any) -> None:
        self._packs = {module: pack for pack, names in modules.items() for module in names}
        self._download, self._unpack = download, unpack

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in self._packs:
            return None
        data = self._download(self._packs[name])
        if not data:
            raise FetchFailure(
                "A part of the exhibit could not be fetched. Check your connection, then reload."
            )
        self._unpack(self._packs[name], zlib.decompress(data.to_bytes(), _GZIP))
        return PathFinder.find_spec(name, path)


def install(modules: str, download: Callable[[str], Any], unpack: Any) -> None:
    sys.meta_path.append(PackFinder(json.loads(modules), download, unpack))

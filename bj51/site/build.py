"""Writes the whole site."""

from pathlib import Path

from bj51.site import parts
from bj51.site.fetching import Say, fetch
from bj51.site.folder import replacing


def build(folder: Path, say: Say = print) -> None:
    with replacing(folder):
        for part in (parts.PYODIDE, parts.NUMPY, parts.PLATFORMDIRS, *parts.TEXT, *parts.CHARTS):
            fetch(part, say)

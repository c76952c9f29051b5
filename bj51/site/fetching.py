"""Other projects' files, fetched by version, checked by hash, and kept in a cache.

`npm` and `pip` do the fetching, so the user's own registry and proxy settings apply.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import platformdirs

from bj51.errors import Error, full_path
from bj51.launch import trees

WASM = "pyemscripten_2026_0_wasm32"
_PYTHON = "3.14"
_PATIENCE_SECONDS = 900


@dataclass(frozen=True)
class Part:
    """One file of a registry: an npm tarball, or a wheel for Pyodide's Python."""

    name: str
    version: str
    sha256: str
    registry: Literal["npm", "PyPI"] = "PyPI"
    platform: str = WASM

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


def cache_folder() -> Path:
    return full_path(os.environ.get("BJ51_CACHE") or platformdirs.user_cache_dir("bj51", appauthor=False))


def fetch(part: Part) -> Path:
    """The part's file in the cache, under the name that its registry gave it."""
    folder = cache_folder() / "parts" / part.sha256[:16]
    for file in folder.glob("*"):
        if _sha256(file) == part.sha256:
            return file
    print(f"Fetching {part} from {part.registry}…", flush=True)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            file = _download(part, Path(scratch))
            if (found := _sha256(file)) != part.sha256:
                raise Error(
                    f"The copy of {part} from {part.registry} is not the one that was expected: its SHA-256 "
                    f"is {found}, not {part.sha256}. It was not used. Check your registry or proxy."
                )
            return file.replace(folder / file.name)
    except OSError as error:
        raise Error(
            f"Cannot keep {part} in {cache_folder()}: {error.strerror}. Set BJ51_CACHE to a writable folder."
        ) from None


@cache
def wheel_files(part: Part) -> trees.Tree:
    return trees.unzip(fetch(part).read_bytes())


def node_program(name: Literal["node", "npm"]) -> str:
    path = shutil.which(name)
    if path is None:
        raise Error(
            f"Building the site needs {name}, which was not found. "
            "Install Node.js 20 or later, which includes npm, and try again."
        )
    return path


def _download(part: Part, folder: Path) -> Path:
    try:
        ran = subprocess.run(
            _command(part),
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        complaint = f"no answer in {_PATIENCE_SECONDS // 60} minutes"
    else:
        if ran.returncode == 0 and (file := next(folder.iterdir(), None)):
            return file
        complaint = next(
            (line for line in ran.stderr.splitlines() if "error" in line.lower()), "no file came"
        )
    raise Error(
        f"Could not fetch {part} from {part.registry} ({complaint.strip()[:200]}). The first build needs the "
        "network: check your connection, and your registry and proxy settings. What was fetched is kept."
    )


def _command(part: Part) -> list[str]:
    if part.registry == "npm":
        return [node_program("npm"), "pack", f"{part.name}@{part.version}", "--fetch-retries=0"]
    if find_spec("pip") is None:
        raise Error("Building the site needs pip in this Python. Run 'python -m ensurepip', and try again.")
    return [
        *(sys.executable, "-m", "pip", "download", f"{part.name}=={part.version}"),
        *("--no-deps", "--only-binary=:all:", "--retries=1", "--disable-pip-version-check"),
        *(f"--platform={part.platform}", f"--python-version={_PYTHON}"),
    ]


def _sha256(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()

"""The Python that JupyterLite runs: Pyodide, with a list of packages that names only files beside it."""

import hashlib
import io
import json
import re
import zipfile
from collections.abc import Iterator
from importlib import metadata, resources
from pathlib import Path

from bj51.site import lite_parts, parts
from bj51.site.fetching import Part, Say, fetch
from bj51.site.packs import for_a_browser
from bj51.site.runtime import pyodide_files

OWN_PACKAGE = "bj51"  # which depends on all the others

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_LOCK = "pyodide-lock.json"
_UNUSED_IN_WHEELS = re.compile(r"/$|linux-gnu\.so$|/tests/|\.data/|\.libs/")


def write_python(folder: Path, say: Say) -> None:
    folder.mkdir(parents=True)
    runtime = pyodide_files(say)
    for name in _RUNTIME:
        (folder / name).write_bytes(runtime[name])

    wheels = dict.fromkeys((*parts.WHEELS, *lite_parts.WHEELS))
    packages = {part.name: _add(folder, part.name, part.version, _files_of(part, say)) for part in wheels}
    own = _add(folder, OWN_PACKAGE, metadata.version(OWN_PACKAGE), _own_files())
    packages[OWN_PACKAGE] = {**own, "depends": list(packages)}
    lock = {"info": json.loads(runtime[_LOCK])["info"], "packages": packages}
    (folder / _LOCK).write_text(json.dumps(lock, indent=1), encoding="utf-8")


def _add(folder: Path, name: str, version: str, files: Iterator[tuple[str, bytes]]) -> dict[str, object]:
    """Write a wheel, and return its entry in the list."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as wheel:
        for path, data in files:
            wheel.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)
    digest = hashlib.sha256(packed.getvalue()).hexdigest()
    # The name changes with the content, so that a browser's cache cannot hand over an older build's wheel.
    file_name = f"{name.replace('-', '_')}-{version}-0{digest[:12]}-py3-none-any.whl"
    (folder / file_name).write_bytes(packed.getvalue())
    return {
        "name": name,
        "version": version,
        "file_name": file_name,
        "install_dir": "site",
        "package_type": "package",
        "imports": [],
        "depends": [],
        "sha256": digest,
    }


def _files_of(part: Part, say: Say) -> Iterator[tuple[str, bytes]]:
    """A wheel's files, less its tests, its front end and its code for other machines."""
    with zipfile.ZipFile(fetch(part, say)) as wheel:
        for path in wheel.namelist():
            if not _UNUSED_IN_WHEELS.search(path):
                yield path, wheel.read(path)


def _own_files() -> Iterator[tuple[str, bytes]]:
    yield from sorted(for_a_browser().items())
    yield "rpds.py", (resources.files("bj51.site") / "inside" / "rpds.py").read_bytes()
    version = metadata.version(OWN_PACKAGE)
    yield (
        f"bj51-{version}.dist-info/METADATA",
        f"Metadata-Version: 2.1\nName: bj51\nVersion: {version}\n".encode(),
    )

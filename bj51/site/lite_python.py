"""The Python that JupyterLite runs: Pyodide, with a list of packages that names only files beside it."""

import hashlib
import io
import json
import zipfile
from importlib import metadata
from pathlib import Path

from bj51.launch import trees
from bj51.launch.trees import Tree
from bj51.site import lite_parts, parts
from bj51.site.fetching import wheel_files
from bj51.site.packs import RPDS, for_a_browser
from bj51.site.runtime import pyodide_files

OWN_PACKAGE = "bj51"  # which depends on all the others

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_LOCK = "pyodide-lock.json"
# Their tests, their front ends and their code for other machines.
_UNUSED_IN_WHEELS = ("*/tests/*", "*.data/*", "*linux-gnu.so", "*.libs/*")


def write_python(folder: Path) -> None:
    runtime = pyodide_files()
    trees.write(trees.only(runtime, _RUNTIME), folder)
    packages = {
        part.name: _add(folder, part.name, part.version, trees.without(wheel_files(part), _UNUSED_IN_WHEELS))
        for part in (*parts.WHEELS, *lite_parts.WHEELS)
    }
    own = _add(folder, OWN_PACKAGE, metadata.version(OWN_PACKAGE), _own_files())
    packages[OWN_PACKAGE] = {**own, "depends": list(packages)}
    lock = {"info": json.loads(runtime[_LOCK])["info"], "packages": packages}
    (folder / _LOCK).write_text(json.dumps(lock, indent=1), encoding="utf-8")


def _add(folder: Path, name: str, version: str, files: Tree) -> dict[str, object]:
    """Write a wheel, and return its entry in the list."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as wheel:
        for path, data in sorted(files.items()):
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


def _own_files() -> Tree:
    version = metadata.version(OWN_PACKAGE)
    about = f"Metadata-Version: 2.1\nName: bj51\nVersion: {version}\n"
    return for_a_browser() | RPDS | {f"bj51-{version}.dist-info/METADATA": about.encode()}

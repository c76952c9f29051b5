"""Pyodide's own files, for the site and for JupyterLite."""

import tarfile
from functools import cache
from pathlib import Path

from bj51.launch.trees import Tree
from bj51.site import parts
from bj51.site.fetching import fetch

# CPython calls C functions through wasm-gc, which crashes every browser on iOS 18 (Pyodide's issues 5428
# and 5670). With no pointer to that trampoline, it calls them through JavaScript. An iPad says that it is a
# Mac, and only Safari gives a version, so any Apple WebKit is spared that does not claim 26 or later.
_TRAMPOLINE = b"function getPyEMTrampolinePtr(){"
_OLD_WEBKIT = rb"/AppleWebKit\/605(?!.*Version\/(2[6-9]|[3-9]\d))/"
_SPARE_SAFARI = b"if(%b.test(globalThis.navigator?.userAgent))return 0;" % _OLD_WEBKIT


@cache
def pyodide_files() -> Tree:
    with tarfile.open(fetch(parts.PYODIDE)) as archive:
        files = {Path(each.name).name: file.read() for each in archive if (file := archive.extractfile(each))}
    before, after = files["pyodide.asm.mjs"].split(_TRAMPOLINE)
    return {**files, "pyodide.asm.mjs": before + _TRAMPOLINE + _SPARE_SAFARI + after}

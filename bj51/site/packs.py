"""Python for the browser, as bytecode in gzipped tar files that a page fetches only if it needs them."""

import gzip
import io
import subprocess
import tarfile
import tempfile
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path, PurePosixPath

from bj51.errors import Error
from bj51.launch import trees
from bj51.launch.own_pages import OwnPages
from bj51.launch.trees import Tree, only, without
from bj51.site import importable, parts
from bj51.site.fetching import Part, cache_folder, node_program, wheel_files
from bj51.site.runtime import pyodide_files

FIRST = ("core", "exhibit")  # what every page needs
CLASS_PACK = "class"  # the files that a teacher's own pages use
_INSIDE = Path(__file__).with_name("inside")
RPDS = {"rpds.py": (_INSIDE / "rpds.py").read_bytes()}

# What Pyodide and a table import from the standard library. Whatever is missed here is fetched on import.
_CORE = """
    __future__ _colorize _compat_pickle _opcode_metadata _py_warnings _pyodide _ssl _weakrefset annotationlib
    ast asyncio base64 bisect bz2 codeop collections compression concurrent/__init__
    concurrent/futures/__init__ concurrent/futures/_base contextlib contextvars copy copyreg csv dataclasses
    datetime decimal dis encodings/__init__ encodings/aliases encodings/ascii encodings/utf_8
    encodings/utf_8_sig encodings/utf_16_be encodings/utf_16_le encodings/cp1252 enum fnmatch fractions
    functools glob gzip hashlib heapq hmac html importlib/__init__ importlib/_abc importlib/abc inspect
    ipaddress json keyword linecache locale logging/__init__ lzma numbers opcode operator os pathlib pickle
    pyodide random re reprlib secrets selectors shutil signal socket sqlite3 ssl string struct subprocess
    tempfile textwrap threading token tokenize traceback types typing urllib/__init__ urllib/parse warnings
    weakref zipfile
""".split()  # noqa: SIM905
# What no page can use: terminals, debuggers, mail, and the modules that are built into Pyodide as well.
_NEVER = """
    __hello__ __phello__ _pydatetime _pyio _pyrepl antigravity bdb cProfile doctest ftplib imaplib mailbox
    modulefinder optparse pdb pickletools poplib profile pstats pyclbr pydoc smtplib tabnanny this trace
    wave wsgiref xmlrpc zipapp
""".split()  # noqa: SIM905
_UNUSED_IN_WHEELS = """
    *.dist-info/*/* */RECORD */tests/* *.pyi *.pxd *.pyx *.h *.c *.a *.pc *.ini *.typed *_tests.cpython*
    *linux-gnu.so numpy/conftest.py numpy/f2py/* numpy/random/_examples/* numpy/_pyinstaller/*
    altair/datasets/_metadata/* jsonschema/benchmarks/*
    pygments/formatters/* pygments/lexers/* pygments/styles/* ijson.libs/* ijson/backends/*yajl*
""".split()  # noqa: SIM905
_USED_AFTER_ALL = tuple(f"pygments/lexers/{name}.py" for name in ("__init__", "_mapping", "python"))
# What only a teacher's own pages may need, so that a site without those does not hold it.
_RANDOM = ("numpy/random/*",)
_SELDOM = ("numpy/fft/*", "numpy/ma/*", "numpy/polynomial/*", "numpy/testing/*", "unittest/*")
# Of this project, what belongs to a computer and not to a page.
_FOR_A_COMPUTER = ("bj51/cli/*", "bj51/gym.py", "bj51/launch/*", "bj51/notebooks/*", "bj51/voila/*")
_NOT_FOR_A_TABLE = ("bj51_widgets/classroom/*", "bj51_widgets/lessons/*")
_READ_AS_TEXT = ("bj51/evidence/classic.py", "bj51/evidence/faults.py")  # a lesson shows them

_COMPILE = """
import pathlib, py_compile, warnings
warnings.simplefilter("ignore")
mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
for source in sorted(pathlib.Path("/work").rglob("*.py")):
    name = str(source.relative_to("/work"))
    py_compile.compile(source, f"{{source}}c", name, True, optimize={optimize}, invalidation_mode=mode)
"""


@dataclass(frozen=True)
class Pack:
    data: bytes
    modules: list[str]  # importing any of these needs the pack


def make_packs(own_pages: OwnPages) -> dict[str, Pack]:
    library = without(trees.unzip(pyodide_files()["python_stdlib.zip"]), _modules_matching(_NEVER))
    core = only(library, _modules_matching(_CORE))
    rest = {name: data for name, data in library.items() if name not in core}
    own, numpy = _own_files(), _wheels([parts.NUMPY])
    # Optimizing drops docstrings, which Altair needs.
    contents = {
        "core": (core | _wheels(parts.CORE), 2),
        "library": (without(rest, _SELDOM) | _wheels([parts.IJSON]), 2),
        "numpy": (without(numpy, _RANDOM + _SELDOM), 2),
        "text": (_wheels(parts.TEXT), 0),
        "charts": (_wheels(parts.CHARTS) | RPDS, 0),
        "exhibit": (without(own, _NOT_FOR_A_TABLE), 0),
        "teaching": (only(own, _NOT_FOR_A_TABLE), 0),
    }
    if own_pages.notebooks:
        contents |= {"random": (only(numpy, _RANDOM), 2), "seldom": (only(numpy | rest, _SELDOM), 2)}
        contents[CLASS_PACK] = (own_pages.used, 0)
        importable.check(own_pages, {name for tree, _ in contents.values() for name in _every_module(tree)})
    return {
        name: Pack(_cached(name, tree, optimize), _modules(tree))
        for name, (tree, optimize) in contents.items()
    }


def for_a_browser() -> Tree:
    """This project's files, less those that only a computer can use."""
    tree: Tree = {}
    for package in ("bj51", "bj51_widgets"):
        tree |= trees.read(Path(str(files(package))), f"{package}/")
    return without(tree, (*_FOR_A_COMPUTER, "bj51/site/*"))


def compress(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def _modules_matching(names: Iterable[str]) -> list[str]:
    return [pattern for name in names for pattern in (f"{name}.py", f"{name}/*")]


def _wheels(wheels: Iterable[Part]) -> Tree:
    tree = {name: data for wheel in wheels for name, data in wheel_files(wheel).items()}
    return without(tree, _UNUSED_IN_WHEELS) | only(tree, _USED_AFTER_ALL)


def _own_files() -> Tree:
    inside = only(trees.read(_INSIDE, "bj51/site/inside/"), ["*.py"])
    return {**without(for_a_browser(), ["bj51_widgets/static/*"]), "bj51/site/__init__.py": b"", **inside}


def _modules(tree: Tree) -> list[str]:
    """The names by which an import first reaches the tree: those whose packages lie outside it."""
    paths = [PurePosixPath(name) for name in tree if name.endswith(".py")]
    modules = {path.parent if path.stem == "__init__" else path.with_suffix("") for path in paths}
    return sorted(".".join(module.parts) for module in modules if modules.isdisjoint(module.parents))


def _every_module(tree: Tree) -> set[str]:
    paths = [PurePosixPath(name.partition(".")[0]) for name in tree if name.endswith((".py", ".so"))]
    return {".".join(module.parts) for path in paths for module in (path, *path.parents)}


def _cached(name: str, tree: Tree, optimize: int) -> bytes:
    recipe = f"{parts.PYODIDE.sha256} {optimize} {_COMPILE} {_READ_AS_TEXT}".encode()
    file = cache_folder() / "packs" / f"{name}-{trees.digest(tree | {'': recipe})}.tar.gz"
    with suppress(OSError, EOFError, zlib.error):
        if gzip.decompress(kept := file.read_bytes()):  # which checks that it is whole
            return kept
    print(f"Compiling the {name} pack…", flush=True)
    data = _archive(_compiled(tree, optimize))
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
    return data


def _compiled(tree: Tree, optimize: int) -> Tree:
    """The tree, with each Python file replaced by its bytecode."""
    sources = only(tree, ["*.py"])
    with tempfile.TemporaryDirectory() as runtime, tempfile.TemporaryDirectory() as scratch:
        trees.write(pyodide_files(), Path(runtime))
        trees.write(sources, Path(scratch))
        script = str(files("bj51.site") / "compile.mjs")
        command = [node_program("node"), script, runtime, scratch, _COMPILE.format(optimize=optimize)]
        ran = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
        if ran.returncode:
            complaint = next((line for line in reversed(ran.stderr.splitlines()) if "Error" in line), "")
            raise Error(f"Pyodide failed under Node.js ({complaint[:200]}). It needs Node.js 20 or later.")
        bytecode = {f"{name}c": Path(scratch, f"{name}c").read_bytes() for name in sources}
    return bytecode | without(tree, ["*.py"]) | only(tree, _READ_AS_TEXT)


def _archive(tree: Tree) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(tree):
            entry = tarfile.TarInfo(name)
            entry.size = len(tree[name])
            archive.addfile(entry, io.BytesIO(tree[name]))
    return compress(packed.getvalue())

"""The scripts and styles in static/. Linked as one text, a script needs one request, or under Lab none."""

import posixpath
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

STATIC = Path(__file__).parents[1] / "static"
LAB_STYLES = "lab/custom.css"  # by the name that JupyterLab asks for

# The only forms that our scripts use: no default, no renaming, and no `await` outside a function.
_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|function|async function) (\w+))", re.MULTILINE)


class _Module(NamedTuple):
    imports: list[str]
    exports: str
    variable: str  # named for its text, so that a page's widgets share whatever is the same
    definition: str


def linked(script: str) -> str:
    """One module that holds `script` and all that it imports, and has the same exports."""
    return f"{_definitions(script)}export const {_module(script).exports} = {_module(script).variable};\n"


def widget_module(script: str) -> str:
    """The same for anywidget."""
    host, widget = _module("hosts/jupyter.js").variable, _module(script).variable
    entry = f"export default {{ render: (view) => {host}.render({widget}.build, view) }};\n"
    return _definitions("hosts/jupyter.js", script) + entry


@cache
def with_imports(*scripts: str) -> tuple[str, ...]:
    """Each comes after those that it imports."""
    names = (name for script in scripts for name in (*with_imports(*_module(script).imports), script))
    return tuple(dict.fromkeys(names))


@cache
def style_sheet(*names: str) -> str:
    return "\n".join(map(_read, names))


def _definitions(*scripts: str) -> str:
    return "".join(_module(name).definition for name in with_imports(*scripts))


@cache
def _module(name: str) -> _Module:
    """A script as a function that returns its exports, and runs once in a page."""
    imports = []

    def bind(found: re.Match[str]) -> str:
        imports.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2])))
        return f"const {found[1] or '{}'} = {_module(imports[-1]).variable};"

    text = _IMPORT.sub(bind, _read(name))
    exports, variable = f"{{ {', '.join(_EXPORT.findall(text))} }}", f"module{crc32(text.encode())}"
    run = f"(() => {{ // {name}\n{_EXPORT.sub('', text)}return {exports};\n}})()"
    definition = f"const {variable} = (globalThis.bj51Modules ??= {{}}).{variable} ??= {run};\n"
    return _Module(imports, exports, variable, definition)


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")

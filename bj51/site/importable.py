"""Whether a browser's Python can run a teacher's code, as far as reading it can tell."""

import ast
from collections.abc import Collection, Iterator

from bj51.errors import Error
from bj51.launch.own_pages import OwnPages, runs
from bj51.site.inside.ipython import OFFERED

# Part of Pyodide itself, and so in no pack.
BUILT_IN = """
    array atexit binascii builtins cmath errno gc itertools marshal math mmap os.path select sys time
    collections.abc unicodedata zlib
""".split()  # noqa: SIM905
# Though they, or their packages, can be imported.
_CANNOT_WORK = ("bj51.gym", "multiprocessing", "subprocess", "threading", "urllib.request")
_INSTEAD = {
    "matplotlib": "Draw with Altair",
    "pandas": "Use lists or NumPy, and show_table from bj51_widgets.lessons",
    "IPython": f"Import only {', '.join(OFFERED)} from IPython.display",
}
_ANYTHING_ELSE = "It has NumPy, Altair, bj51 and most of the standard library. Keep to those"
OTHER_WAYS = "tag the cell remove-cell to leave it out, or use 'bj51 serve --pages'"


def check(own: OwnPages, modules: Collection[str]) -> None:
    """`modules` are all those in the site's packs."""
    known = {*modules, *BUILT_IN, *(f"IPython.display.{name}" for name in OFFERED)} - set(_CANNOT_WORK)
    for place, source in _code(own):
        try:
            tree = ast.parse(source)
        except SyntaxError as error:
            line = (error.text or "").strip()
            cause = "needs IPython" if line.startswith(("%", "!")) else f"is not Python ({error.msg})"
            raise Error(f"{place}: `{line}` {cause}. Change it, {OTHER_WAYS}.") from None
        for module, name in _imports(tree):
            module = f"{module}.{name}" if f"{module}.{name}" in _CANNOT_WORK else module
            if module not in known and f"{module}.{name}" not in known:
                instead = _INSTEAD.get(module.partition(".")[0], _ANYTHING_ELSE)
                raise Error(f"{place} imports {module}, which the site lacks. {instead}, {OTHER_WAYS}.")


def _code(own: OwnPages) -> Iterator[tuple[str, str | bytes]]:
    for name in own.notebooks:
        for cell in own.page(name, "")["cells"]:
            if runs(cell):
                yield cell["metadata"].get("place", name), cell["source"]
    yield from ((name, source) for name, source in own.used.items() if name.endswith(".py"))


def _imports(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each module, and what is taken from it, whether or not the line is ever reached."""
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Import(names):
            yield from ((alias.name, "") for alias in names)
        case ast.ImportFrom(str(module), names, 0):
            yield from ((module, alias.name) for alias in names)
        case ast.Call(
            ast.Name("import_module" | "__import__") | ast.Attribute(attr="import_module"),
            [ast.Constant(str(module))],
        ):
            yield module, ""
        case ast.Try(body, handlers) if any(map(_allows_for_it, handlers)):
            children = children[len(body) :]
    for child in children:
        yield from _imports(child)


def _allows_for_it(handler: ast.ExceptHandler) -> bool:
    caught = ast.unparse(handler.type) if handler.type else "ImportError"
    return "ImportError" in caught or "ModuleNotFoundError" in caught

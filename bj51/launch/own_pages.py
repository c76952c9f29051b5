"""A teacher's folder of ordinary notebooks, made into pages for any host. The folder is only ever read."""

import re
from dataclasses import dataclass, field
from html import escape, unescape
from pathlib import Path
from typing import Any

import nbformat

from bj51.errors import Error, full_path
from bj51.launch import own_files
from bj51.launch.formulas import prose_html
from bj51.launch.own_links import Links
from bj51.launch.trees import Tree

Cell = dict[str, Any]
Notebook = dict[str, Any]

_SOLVED_WORDS = re.compile(r"\b(solutions?|soln?s?|solved|answers|answer ?key|key$)\b")
# As nbgrader and Otter mark them.
_SOLVED = re.compile(r"BEGIN (SOLUTION|HIDDEN TESTS|MARK SCHEME)|# ?SOLUTION\b")
# Each host has these settled, and no visitor should set off an installation.
_SET_UP = re.compile(
    r"(?m)^([ \t]*)(%(matplotlib|config|(re)?load_ext|autoreload)|[%!].*\b(pip3?|conda) +install)\b.*\n?"
)
_GIVES_AWAY = re.compile(r"\b(Exercise|Question)\(|@Puzzle\b")
_OTTER = re.compile(r"(?m)^(import otter\b|grader\.)")
_FOLDED = {"scaffold", "hide-input", "remove-input"}
_HEADING = re.compile(r'<h([1-6])\b[^>]*>(.*?)(?:<a class="anchor-link".*?)?</h\1>', re.DOTALL)


@dataclass
class OwnPages:
    notebooks: dict[str, Notebook] = field(default_factory=dict)  # by their names in the exhibit, in order
    used: Tree = field(default_factory=dict)  # the files that their code needs
    linked: Tree = field(default_factory=dict)  # those that their prose shows or links to

    @property
    def menu(self) -> list[tuple[str, str]]:
        return [(name, notebook["metadata"]["title"]) for name, notebook in self.notebooks.items()]

    def page(self, name: str, setup: str) -> Notebook:
        """As it is run for a visitor, after the code `setup`."""
        notebook = self.notebooks[name]
        return {**notebook, "cells": [_code_cell("host", setup), *map(_unattended, notebook["cells"])]}


def read(given: str | None) -> OwnPages:
    """The folder that `--pages` gave. It prints all that is published, and what is left out."""
    own = OwnPages()
    if given is None:
        return own
    if not given.strip():
        raise Error("--pages is empty. Name a folder of notebooks.")
    folder = full_path(given).resolve()
    try:
        found = _published(folder)
        links = Links(folder, found)
        for path, notebook in found.items():
            cells = _cells(path, notebook, links)
            code = [(cell["metadata"]["place"], cell["source"]) for cell in cells if runs(cell)]
            used = own_files.used_by(code, folder)
            own.used |= used
            own.notebooks[links.pages[path]] = _as_ours(path, cells, used)
        own.linked = links.files
    except OSError as error:
        raise Error(f"Cannot read {error.filename}: {error.strerror}. --pages takes a folder.") from None
    for name in sorted(own.used):
        print(f"Adding {name}, which their code uses")
    return own


def runs(cell: Cell) -> bool:
    return cell["cell_type"] == "code" and "lab-only" not in cell["metadata"]["tags"]


def _published(folder: Path) -> dict[Path, Any]:
    found = {}
    for path in sorted(folder.iterdir(), key=_natural_order):
        if path.suffix.lower() != ".ipynb" or path.name.startswith((".", "_")):
            continue
        if _named_as_solved(path.stem):
            print(f"Leaving out {path.name}, which is named like solutions. To publish it, rename it.")
        elif any(map(_is_solved, (notebook := _open(path)).cells)):
            print(f"Leaving out {path.name}, which has marked solutions. Publish the students' version.")
        else:
            found[path] = notebook
    if not found:
        raise Error(f"{folder} has no notebook to publish. Put .ipynb files directly in it.")
    return found


def _natural_order(path: Path) -> list[str]:
    """Week 2 comes before week 10."""
    return [
        part.zfill(9) if part.isdigit() else part for part in re.findall(r"\d+|[^\W\d_]+", path.stem.lower())
    ]


def _open(path: Path) -> Any:
    data = path.read_bytes()
    try:
        notebook = nbformat.convert(nbformat.reader.reads(data.decode("utf-8-sig")), 4)
        language = notebook.metadata.get("kernelspec", {}).get("language", "python").lower()
        for cell in notebook.cells:
            cell.update(cell_type=cell.cell_type, source="".join(cell.source))
    except Exception as error:  # a damaged file can raise nearly anything
        cause = str(error).partition("\n")[0][:100]
        raise Error(
            f"{path.name} is not a whole notebook ({cause}). Save it again, or move it away."
        ) from None
    if not language.startswith("python"):
        raise Error(f"{path.name} is written in {language}, and a page runs only Python. Move it away.")
    return notebook


def _named_as_solved(name: str) -> bool:
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)  # also of BustSolutions
    return bool(_SOLVED_WORDS.search(" ".join(words).lower()))


def _is_solved(cell: Any) -> bool:
    if any(map(_named_as_solved, cell.metadata.get("tags", []))):
        return True
    grading = cell.metadata.get("nbgrader", {})  # only the students' version has checksums
    return bool(_SOLVED.search(cell.source) or (grading.get("solution") and "checksum" not in grading))


def _cells(path: Path, notebook: Any, links: Links) -> list[Cell]:
    print(f"Adding {path.name}")
    cells, hidden = [], []
    for number, given in enumerate(notebook.cells, 1):
        id, place = f"cell-{number}", f"{path.name}, cell {number}"
        tags = {tag.replace("_", "-") for tag in given.metadata.get("tags", [])}
        if given.cell_type == "raw" or "remove-cell" in tags:
            continue
        is_code = given.cell_type == "code"
        cell = _shown_code(id, given, tags) if is_code else prose_cell(id, links.follow(given, place))
        if cell["source"].strip():
            cell["metadata"] |= {"tags": sorted(tags), "place": place}
            cells.append(cell)
            if "lab-only" in tags or (is_code and "show-code" not in tags):
                hidden.append(str(number))
    if hidden:
        numbers = ", ".join(hidden)
        print(f"Students can read what the page of {path.name} hides, in a site's files: cell {numbers}")
    return cells


def _as_ours(path: Path, cells: list[Cell], used: Tree) -> Notebook:
    code = [cell["source"].encode() for cell in cells if runs(cell)]
    if any(b"altair" in text for text in (*code, *used.values())):
        cells.insert(0, _code_cell("charts", "# Draw charts offline\nimport bj51_widgets.plots.theme"))

    prose = "".join(prose_html(cell) for cell in cells if cell["cell_type"] == "markdown")
    heading = _HEADING.search(prose)
    title = " ".join(unescape(re.sub("<[^>]*>", "", heading[2])).split()) if heading else ""
    if not title:
        title = path.stem.replace("_", " ")
        cells.insert(0, prose_cell("title", f"<h1>{escape(title)}</h1>"))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"title": title, "kernelspec": kernel}
    return {"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": cells}


def _shown_code(id: str, given: Any, tags: set[str]) -> Cell:
    """Adds to `tags` how a page treats it."""
    source = _SET_UP.sub(lambda line: line[1] and f"{line[1]}pass\n", given.source)
    collapsed = given.metadata.get("jupyter", {}).get("source_hidden")
    if not (folded := bool(collapsed or tags & _FOLDED or _GIVES_AWAY.search(source))):
        tags.add("show-code")
    if ".check(" in source:
        tags.add("exercise")
    if given.metadata.get("nbgrader", {}).get("grade") or _OTTER.search(source):
        tags.add("raises-exception")
    return _code_cell(id, source, folded)


def _unattended(cell: Cell) -> Cell:
    """Nobody can fill in a starter on a page, so what is bound to fail there is shown and not run."""
    tags, source = cell["metadata"]["tags"], cell["source"]
    if runs(cell):
        failing = "assert|raise NotImplementedError" if "exercise" in tags else "raise NotImplementedError"
        source = "" if "raises-exception" in tags else re.sub(rf"(?m)^({failing})\b", r"if False: \1", source)
    return {**cell, "source": source, "metadata": {**cell["metadata"], "written": cell["source"]}}


def prose_cell(id: str, source: str) -> Cell:
    return {"cell_type": "markdown", "id": id, "source": source, "metadata": {"tags": []}}


def _code_cell(id: str, source: str, folded: bool = True) -> Cell:
    metadata = {"tags": [], "jupyter": {"source_hidden": folded}}
    unrun: Cell = {"outputs": [], "execution_count": None}
    return {"cell_type": "code", "id": id, "source": source, "metadata": metadata, **unrun}

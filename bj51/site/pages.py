"""Each notebook as an HTML page, in the frame that the server uses."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from nbconvert.filters.markdown import markdown2html

from bj51.errors import Error
from bj51.launch.files import CLASS_PAGE, OPENING_PAGE, TEMPLATE
from bj51.launch.formulas import prose_html
from bj51.launch.own_pages import Notebook
from bj51.launch.trees import Tree
from bj51.site.importable import OTHER_WAYS
from bj51.site.packs import CLASS_PACK, FIRST, Pack
from bj51.site.prerender import render
from bj51_widgets.hosts.sources import with_imports

BUILD_ID = "%BUILD%"  # stands in each page until all of them are known, since the id is their hash

_JOB_PACKS = (*FIRST, "library", "numpy")
_FETCHED_AHEAD = ("teaching", "text", "numpy", "charts")
_NOTEBOOK_LINK = re.compile(r'(?<= href=")([\w-]+)\.ipynb(?=["?#])')

_templates = Environment(loader=FileSystemLoader([Path(__file__).parent, TEMPLATE]))
_templates.filters.update(markdown2html=markdown2html, prose=prose_html)
_templates.globals.update(with_imports=with_imports)
_templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}


@dataclass(frozen=True)
class RenderedNotebook:
    """A notebook whose cells have been run."""

    notebook: str
    metadata: dict[str, Any]
    cells: list[dict[str, Any]]

    @classmethod
    def of(cls, name: str, notebook: Notebook, files: Tree, hide_daily: bool) -> "RenderedNotebook":
        left_out = {"lab-only", "rising-bets"} if hide_daily else {"lab-only"}
        cells = [
            {**cell, "source": "".join(cell["source"]), "outputs": []}
            | {"place": cell["metadata"].get("place", f"{name}, cell {number}")}
            for number, cell in enumerate(notebook["cells"], 1)
            if left_out.isdisjoint(cell["metadata"].get("tags", []))
        ]
        return cls(name, notebook["metadata"], render(cells, files))

    def to_run(self, packs: dict[str, Pack]) -> list[dict[str, Any]]:
        """The code cells as far as the last widget, each with the packs that it is the first to need."""
        code = [cell for cell in self.cells if cell["cell_type"] == "code"]
        while code and not any(map(_needs_python, code[-1]["outputs"])):
            code.pop()
        return [{"source": cell["source"], "packs": _packs_of(cell["modules"], packs)} for cell in code]


def _needs_python(output: dict[str, Any]) -> bool:
    widget = output.get("metadata", {}).get("bj51")
    return bool(widget) and not widget["state"].get("complete")


def _packs_of(modules: list[str], packs: dict[str, Pack]) -> list[str]:
    """Other projects all need more of the standard library than a table does."""
    needed = [name for name in _FETCHED_AHEAD if set(modules) & set(packs[name].modules)]
    return ["library", *needed] if set(needed) - {"teaching"} else needed


@dataclass(frozen=True)
class Frame:
    """What every page of one build shares."""

    static: str  # the folder of its scripts and styles
    plan: dict[str, Any]  # see static/client/worker.js
    packs: dict[str, Pack]
    edit_link: Callable[[str], str | None] | None
    hide_daily: bool
    address: str  # where the site will be, if that is known
    own_pages: Sequence[tuple[str, str]] = ()

    def html(self, page: RenderedNotebook, front_door: bool = False) -> str:
        foreign: list[tuple[dict[str, Any], dict[str, Any]]] = []
        html = _templates.get_template("page.html.j2").render(
            notebook=page.notebook,
            title=page.metadata.get("title", Path(page.notebook).stem),
            layout=page.metadata.get("layout", "lesson"),
            cells=page.cells,
            foreign=foreign,
            front_door=front_door,
            hide_daily=self.hide_daily,
            own_pages=self.own_pages,
            class_page=file_name(CLASS_PAGE),
            opening_page=file_name(OPENING_PAGE),
            address=self.address,
            edit_link=self.edit_link(page.notebook) if self.edit_link else None,
            static=self.static,
            build=BUILD_ID,
            plan={
                **self.plan,
                "cells": page.to_run(self.packs),
                "packs": [*FIRST, CLASS_PACK] if page.notebook in dict(self.own_pages) else FIRST,
                "jobPacks": _JOB_PACKS,
            },
        )
        if foreign:
            cell, output = foreign[0]
            raise Error(
                f"{cell['place']} shows an output that only Jupyter can draw ({', '.join(output['data'])}). "
                f"Show text, HTML, a picture or an Altair chart, {OTHER_WAYS}."
            )
        return _NOTEBOOK_LINK.sub(r"\1.html", html)


def file_name(notebook: str) -> str:
    return f"{Path(notebook).stem}.html"

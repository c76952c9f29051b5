"""What a notebook's cells show, worked out as the site is built, so that a page is whole before Python is."""

import base64
import io
import json
import os
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import redirect_stdout
from itertools import count
from pathlib import Path
from typing import Any

from bj51.errors import Error
from bj51.launch import trees
from bj51.launch.host import skip_iri_parser
from bj51.site.inside.cells import Cells, as_json

Cell = dict[str, Any]
Output = dict[str, Any]  # as in a notebook

_KINDS = {
    "html": "text/html",
    "markdown": "text/markdown",
    "latex": "text/latex",
    "svg": "image/svg+xml",
    "png": "image/png",
    "jpeg": "image/jpeg",
    "javascript": "application/javascript",
}


def render(cells: list[Cell], files: trees.Tree) -> list[Cell]:
    """The cells, once each of code has its `outputs`, and the `modules` that it was the first to import.

    They are run beside `files`, in a Python that like a browser's has no Jupyter and no saved play.
    """
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as folder:
        trees.write(files, Path(folder))
        result = Path(home, "rendering.json")
        ran = subprocess.run(
            [sys.executable, "-P", "-m", __name__, result, folder],
            input=json.dumps(cells),
            env={**os.environ, "BJ51_HOME": home, "BJ51_STATIC_CHARTS": "0"},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if not result.exists():
            notebook = cells[-1]["place"].rpartition(", ")[0]
            raise Error(f"Python ended as it ran {notebook}:\n{ran.stderr[-2000:]}")
        done, failure = json.loads(result.read_bytes())
    if failure:
        raise Error(failure)
    return list(done)


def _run(cells: list[Cell]) -> str | None:
    """Returns why a cell failed, if one did."""
    skip_iri_parser()
    for absent in ("anywidget", "ipywidgets", "IPython"):
        sys.modules[absent] = None  # type: ignore[assignment]
    from bj51 import jobs
    from bj51_widgets.hosts import display

    printed, widget_ids = io.StringIO(), count()

    def add(*outputs: Output) -> None:
        if text := printed.getvalue():
            cell["outputs"].append({"output_type": "stream", "name": "stdout", "text": text})
            printed.truncate(printed.seek(0))
        cell["outputs"].extend(outputs)

    jobs.use(lambda job: None)  # slow work is for the browser to do
    display.use(lambda data: add(_display(data)))
    runner = Cells(lambda value: add(_output(value, widget_ids)))
    for cell in (cell for cell in cells if cell["cell_type"] == "code"):
        imported = set(sys.modules)
        try:
            with redirect_stdout(printed):
                runner.run(cell["source"])
        except BaseException as error:  # a cell may even call exit()
            return _failure(cell["place"], error)
        add()
        cell["modules"] = list(set(sys.modules) - imported)
    return None


def _failure(place: str, error: BaseException) -> str:
    cause = "".join(traceback.format_exception_only(error))
    if isinstance(error, FileNotFoundError):
        cause += "A page has only those files of its folder that its code names in full, in quotes."
    return (
        f"{place} failed, so the site was not written. "
        f"Mend it, or tag it raises-exception to show it without running it.\n{cause.strip()}"
    )


def _output(value: Any, widget_ids: Iterator[int]) -> Output:
    from bj51_widgets.hosts.plain import PlainPanel

    if isinstance(value, PlainPanel):
        presenter = value.presenter
        mount = {"id": next(widget_ids), "script": presenter.script, "styles": presenter.styles}
        return _display({}, bj51={**mount, "state": presenter.publish()})

    def drawn(way: str) -> Any:
        found = getattr(type(value), f"_repr_{way}_", lambda value: None)(value)
        found = found[0] if isinstance(found, tuple) else found  # the rest is its metadata
        return base64.b64encode(found).decode() if isinstance(found, bytes) else found

    data = {kind: found for way, kind in _KINDS.items() if (found := drawn(way))}
    return _display(drawn("mimebundle") or {**data, "text/plain": repr(value)})


def _display(data: dict[str, Any], **metadata: object) -> Output:
    return {"output_type": "display_data", "data": data, "metadata": metadata}


def _main(result: Path, folder: str) -> None:
    cells = json.load(sys.stdin)
    os.chdir(folder)
    sys.path.append(folder)
    failure = _run(cells)
    result.write_text(as_json([cells, failure]), encoding="utf-8")


if __name__ == "__main__":
    _main(Path(sys.argv[1]), sys.argv[2])

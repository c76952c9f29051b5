"""The lessons as notebooks to edit, in JupyterLite. It runs from the site's own files, with no `%pip`."""

import json
import re
import subprocess
import sys
import tempfile
from html import escape
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import nbformat

from bj51.errors import Error
from bj51.launch import trees
from bj51.launch.files import LESSON_PAGE, NOTEBOOKS
from bj51.launch.own_pages import OwnPages, prose_cell
from bj51.site import lite_parts
from bj51.site.fetching import fetch
from bj51.site.licences import licences
from bj51.site.lite_python import OWN_PACKAGE, write_python
from bj51_widgets.hosts import sources

_CONTENTS = "contents.ipynb"
_NOTEBOOK_LINKS = (  # in a notebook's JSON: Markdown, which code may hold too, and the HTML of an output
    re.compile(r"\[(?P<words>[^][]+)\]\((?P<notebook>[\w-]+\.ipynb)([?#][^)]*)?\)"),
    re.compile(r'<a href=\\"(?P<notebook>[\w-]+\.ipynb)\\">(?P<words>.+?)</a>'),
)
_WORKERS = Path(__file__).with_name("lite-workers.js")
_PYTHON_FOLDER = "static/pyodide"
_KERNEL_SCRIPTS = "extensions/@jupyterlite/pyodide-kernel-extension/static"
_WITH_NULLS = b""".toJs();
const withNulls = (value) => {
  if (Array.isArray(value) || value?.constructor === Object) {
    for (const key of Object.keys(value)) value[key] = withNulls(value[key]);
  }
  return value ?? null;
};
return withNulls(this.mapToObject(t))"""
_WELCOME = (
    "> **This is your own copy.** Each time you open it, choose **Run → Run All Cells** and wait. "
    "Your edits are kept in this browser only, so use **File → Download** to hand them in. "
    "To get the original back, delete this file in the file list."
)
_SETTINGS = {
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 2},  # seconds; a reload loses the rest
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},  # or charts are drawn with no width
}


def edit_link(notebook: str, own: OwnPages) -> str | None:
    """Where a page's notebook is edited, from the site's folder. Only lessons and a teacher's can be."""
    if not (LESSON_PAGE.fullmatch(notebook) or notebook in own.notebooks):
        return None
    # In a shared workspace, every lesson opened before would come back, each with a Python of its own.
    return f"lite/lab/index.html?workspace={Path(notebook).stem}&path={notebook}"


def require_tools() -> None:
    if find_spec("jupyterlite_core") is None:
        raise Error(
            "--lite needs JupyterLite's build tools, which are not installed. "
            'In Blackjack 51\'s folder, run: python -m pip install ".[lite]"'
        )


def write(folder: Path, hide_daily: bool, own: OwnPages) -> None:
    """Build JupyterLite in `folder`, which is the site's `lite`."""
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch)
        write_lessons(source / "files", hide_daily, own)
        _write_settings(source)
        print("Building JupyterLite…", flush=True)
        _build(source, folder.absolute())
    _add_to_page(folder / "lab")
    _keep_nulls(folder / _KERNEL_SCRIPTS)
    write_python(folder / _PYTHON_FOLDER)
    (folder / "licences.txt").write_text(_licences(), encoding="utf-8-sig")


def _add_to_page(app: Path) -> None:
    """JupyterLite has no setting for a style sheet or a script."""
    (app / "custom.css").write_text(sources.style_sheet(sources.LAB_STYLES), encoding="utf-8")
    (app / _WORKERS.name).write_bytes(_WORKERS.read_bytes())
    page = (app / "index.html").read_text(encoding="utf-8")
    page = page.replace("<head>", f'<head><script src="{_WORKERS.name}"></script>')
    page = page.replace("</head>", '<link rel="stylesheet" href="custom.css"></head>')
    (app / "index.html").write_text(page, encoding="utf-8")


def _keep_nulls(scripts: Path) -> None:
    """The kernel drops each None from its messages, and a chart's `sort=None` or `title=None` with it."""
    for script in scripts.glob("*.js"):
        script.write_bytes(script.read_bytes().replace(b".toJs();return this.mapToObject(t)", _WITH_NULLS))


def _licences() -> str:
    own = metadata.distribution("jupyterlite-core").read_text("licenses/LICENSE")
    wheels = dict.fromkeys((*lite_parts.EXTENSIONS, *lite_parts.WHEELS))
    return (
        "JupyterLite adds these to the site's own licences. Those of its scripts are in each "
        f"third-party-licenses.json under build/ and extensions/.\n\n"
        f"JupyterLite\n\n{own}\n{licences(wheels)}"
    )


def write_lessons(folder: Path, hide_daily: bool, own: OwnPages) -> None:
    folder.mkdir()
    trees.write(own.used | own.linked, folder)
    ours = [
        path for path in NOTEBOOKS.iterdir() if path.name == _CONTENTS or LESSON_PAGE.fullmatch(path.name)
    ]
    texts = {path.name: path.read_text(encoding="utf-8") for path in ours}
    texts |= {name: json.dumps(notebook) for name, notebook in own.notebooks.items()}
    for name, text in texts.items():
        # The tables stay on the site's own pages, since only there is play saved.
        for link in _NOTEBOOK_LINKS:
            text = link.sub(lambda found: found[0] if found["notebook"] in texts else found["words"], text)
        # nbformat joins each output's lines, which JupyterLite would show with commas between them.
        notebook = nbformat.reads(text, as_version=4)
        if hide_daily:
            notebook.cells = [
                cell for cell in notebook.cells if "rising-bets" not in cell.metadata.get("tags", [])
            ]
        if name != _CONTENTS:
            notebook.cells.insert(0, prose_cell("welcome", _WELCOME))
        elif own.menu:
            links = "".join(f'<li><a href="{file}">{escape(title)}</a></li>' for file, title in own.menu)
            notebook.cells.insert(1, prose_cell("class", f"## For your class\n\n<ul>{links}</ul>"))
        notebook["metadata"]["kernelspec"] = {"name": "python", "display_name": "Python (Pyodide)"}
        _write_json(folder / name, notebook)


def _write_settings(source: Path) -> None:
    kernel = {
        "pyodideUrl": f"./{_PYTHON_FOLDER}/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": [OWN_PACKAGE]},
    }
    app = {
        "appName": "Blackjack 51",
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }
    build = {
        "apps": ["lab"],
        "federated_extensions": [str(fetch(part)) for part in lite_parts.EXTENSIONS],
        "ignore_sys_prefix": True,  # so that the builder's own extensions stay out
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
    }
    _write_json(source / "jupyter-lite.json", {"jupyter-lite-schema-version": 0, "jupyter-config-data": app})
    _write_json(source / "jupyter_lite_config.json", {"LiteBuildConfig": build})
    _write_json(source / "overrides.json", _SETTINGS)


def _build(source: Path, folder: Path) -> None:
    command = [sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={folder}"]
    ran = subprocess.run(command, cwd=source, capture_output=True, encoding="utf-8", errors="replace")
    if ran.returncode:
        last_words = "\n".join((ran.stdout + ran.stderr).strip().splitlines()[-8:])
        raise Error(f"JupyterLite's build failed. It said:\n{last_words}")


def _write_json(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, indent=1), encoding="utf-8")

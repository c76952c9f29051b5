"""Writes the whole site."""

import base64
import hashlib
import json
import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import vl_convert

from bj51.launch import trees
from bj51.launch.assets import gather
from bj51.launch.files import DAILY_PAGE, FRONT_PAGE, NOTEBOOKS
from bj51.launch.own_pages import OwnPages
from bj51.launch.trees import Tree
from bj51.site import lite, parts
from bj51.site.fetching import node_program
from bj51.site.folder import replacing
from bj51.site.licences import licences
from bj51.site.packs import Pack, compress, make_packs
from bj51.site.pages import BUILD_ID, Frame, RenderedNotebook, file_name
from bj51.site.runtime import pyodide_files

_BROWSER = Path(__file__).with_name("browser")
_ICON_SIZES = (192, 512)
_MARKER_PIXELS = 32
_FELT = "#0e241b"
_OWN_PAGE_SETUP = "import bj51.site.inside.ipython as _; _.install(display)"


class Assets:
    """Files in folders that are named for their content, so that no page can be given another build's."""

    def __init__(self) -> None:
        self.files: Tree = {}

    def add(self, name: str, tree: Tree) -> str:
        """Returns the folder's address."""
        folder = f"assets/{name}-{trees.digest(tree)}/"
        self.files |= {folder + path: data for path, data in tree.items()}
        return folder

    def add_gzipped(self, name: str, data: bytes) -> dict[str, Any]:
        # Not .gz, which some hosts unzip on the way.
        return {"url": self.add(name, {f"{name}.bin": data}) + f"{name}.bin", "size": len(data)}


def build(
    folder: Path,
    with_lite: bool = False,
    hide_daily: bool = False,
    address: str = "",
    own: OwnPages | None = None,
) -> None:
    own = own or OwnPages()
    with replacing(folder) as draft:
        node_program("node")
        if with_lite:
            lite.require_tools()
        assets = Assets()
        python, packs = _add_python(assets, own)
        static = assets.add("static", _static_files() | own.linked)
        plan = {
            "python": python,
            "worker": f"{static}browser/page-worker.js",
            "megabytes": round(sum(map(len, assets.files.values())) / 1e6),
        }
        edit_link = partial(lite.edit_link, own=own) if with_lite else None
        pages = _pages(Frame(static, plan, packs, edit_link, hide_daily, address, own.menu), own)
        pages["manifest.webmanifest"] = _manifest(static)
        pages["licences.txt"] = b"\xef\xbb\xbf" + licences(parts.WHEELS).encode()  # marked as UTF-8

        build_id = trees.digest(pages)
        pages = {name: data.replace(BUILD_ID.encode(), build_id.encode()) for name, data in pages.items()}
        pages["service-worker.js"] = _service_worker(build_id, pages | assets.files)
        pages[".nojekyll"] = b""  # or GitHub Pages would leave out some of JupyterLite's files
        trees.write(assets.files | pages, draft)
        if with_lite:
            lite.write(draft / "lite", hide_daily, own)


def _add_python(assets: Assets, own: OwnPages) -> tuple[dict[str, Any], dict[str, Pack]]:
    """Pyodide and the packs, and the list of them that browser/python.js reads."""
    runtime, packs = pyodide_files(), make_packs(own)
    # Not every host knows that .mjs is a script.
    scripts = assets.add(
        "pyodide", {"loader.js": runtime["pyodide.mjs"], "module.js": runtime["pyodide.asm.mjs"]}
    )
    python = {
        "loader": f"{scripts}loader.js",
        "module": f"{scripts}module.js",
        "lock": {"info": json.loads(runtime["pyodide-lock.json"])["info"], "packages": {}},
        "wasm": assets.add_gzipped("wasm", compress(runtime["pyodide.asm.wasm"])),
        "packs": {
            name: {**assets.add_gzipped(name, pack.data), "modules": pack.modules}
            for name, pack in packs.items()
        },
    }
    return python, packs


def _static_files() -> Tree:
    tree = gather() | trees.read(_BROWSER, "browser/")
    for size in _ICON_SIZES:
        tree[f"icon-{size}.png"] = vl_convert.svg_to_png(
            tree["marker.svg"].decode(), scale=size / _MARKER_PIXELS
        )
    return tree


def _pages(frame: Frame, own: OwnPages) -> Tree:
    hidden = {NOTEBOOKS / DAILY_PAGE} if frame.hide_daily else set()
    # A teacher's come first, since only they are likely to stop the build.
    notebooks = {name: own.page(name, _OWN_PAGE_SETUP) for name in own.notebooks}
    for path in sorted(set(NOTEBOOKS.glob("*.ipynb")) - hidden):
        notebooks[path.name] = json.loads(path.read_bytes())

    def run(name: str) -> RenderedNotebook:
        files = own.used if name in own.notebooks else {}
        return RenderedNotebook.of(name, notebooks[name], files, frame.hide_daily)

    written = {}
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as threads:
        for number, page in enumerate(threads.map(run, notebooks), 1):
            print(f"Page {number} of {len(notebooks)}: {file_name(page.notebook)}", flush=True)
            written[file_name(page.notebook)] = frame.html(page).encode()
            if page.notebook == FRONT_PAGE:
                written["index.html"] = frame.html(page, front_door=True).encode()
    return written


def _manifest(static: str) -> bytes:
    icons = [
        {"src": f"{static}icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in _ICON_SIZES
    ]
    manifest = {
        "name": "Blackjack 51",
        "description": "Learn how blackjack works by playing it.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _FELT,
        "theme_color": _FELT,
        "icons": icons,
    }
    return json.dumps(manifest, indent=1).encode()


def _service_worker(build_id: str, tree: Tree) -> bytes:
    """A host may add to a page or a text, so those are not held to a hash."""
    listed = {
        "id": build_id,
        "pages": [name for name in tree if name.endswith(".html")],
        "texts": [name for name in tree if "/" not in name and not name.endswith(".html")],
        "assets": {
            name: _asset_hash(name, data) for name, data in tree.items() if name.startswith("assets/")
        },
    }
    return (
        f"const BUILD = {json.dumps(listed, indent=1)};\n\n".encode()
        + (_BROWSER / "service-worker.js").read_bytes()
    )


def _asset_hash(name: str, data: bytes) -> str:
    """As browser/service-worker.js works it out, whatever an upload does to a text's line ends."""
    content = data.replace(b"\r", b"") if name.endswith((".js", ".css", ".svg")) else data
    return base64.b64encode(hashlib.sha256(content).digest()).decode()

"""`bj51 lab`: the lessons, in JupyterLab."""

import argparse
import os
from typing import Any

from bj51.errors import full_path, whole_number
from bj51.launch.files import FRONT_PAGE
from bj51.launch.host import skip_iri_parser
from bj51.launch.install import NEWS_PROMPT
from bj51.launch.lessons import copy_lessons
from bj51_widgets.hosts.sources import LAB_STYLES, STATIC


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", nargs="?", default="bj51-lessons", metavar="DIR", help="default: ./%(default)s")
    add("--port", type=int, help="default: the first free one from 8888")
    add("--no-browser", action="store_true", help="do not open a browser")


def run(args: argparse.Namespace) -> int:
    options = ["--no-browser"] if args.no_browser else []
    if args.port is not None:
        options.append(f"--port={whole_number(args.port, '--port', 0, 65_535)}")
    folder = full_path(args.folder)
    edited = copy_lessons(folder)
    print(f"The lessons are in {folder}", flush=True)
    if edited:
        print(f"Kept as you edited them: {', '.join(edited)}. Delete one to get a fresh copy.", flush=True)

    os.environ.setdefault("BJ51_VISITORS", "one")  # also for a notebook that Lab previews with Voila
    os.environ.setdefault("PYTHONSTARTUP", str(STATIC.parent / "plots/kernel_startup.py"))  # Altair, offline
    skip_iri_parser()  # in the server alone: kernels are processes of their own
    from jupyterlab.labapp import LabApp  # slow, so only after the flags have passed

    server = LabApp.initialize_server(
        [
            *options,
            f"--ServerApp.root_dir={folder}",
            "--ServerApp.allow_root=True",  # containers often have no other user
            "--MappingKernelManager.transport_encryption=auto",  # for each kernel that can, as Python's can
            f"--LabApp.default_url=/lab/tree/{FRONT_PAGE}",
            # Lab would otherwise ask the internet for news and updates, and a classroom may be offline.
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
            "--LabApp.custom_css=True",
        ],
        tornado_settings={
            "page_config_hook": _without_announcements,
            "static_custom_path": [str((STATIC / LAB_STYLES).parent)],
        },
    )
    server.start()
    return 0


def _without_announcements(handler: object, page_config: dict[str, Any]) -> dict[str, Any]:
    """With no news to fetch, Lab would still cover the table with a question about news."""
    disabled = {*page_config.get("disabledExtensions", ()), NEWS_PROMPT}
    return {**page_config, "disabledExtensions": sorted(disabled)}

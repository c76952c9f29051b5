"""Sets up an environment's own Jupyter server to show the exhibit, as on Binder or a hub.

python -m bj51.launch.install NOTEBOOKS [--prefix PREFIX]
"""

import argparse
import json
import shutil
import sys
from pathlib import Path
from typing import Any

from bj51.errors import Error, quote
from bj51.launch import assets, files, trees
from bj51.launch.guards import is_plain_path
from bj51_widgets.hosts.sources import LAB_STYLES, STATIC

NEWS_PROMPT = "@jupyterlab/apputils-extension:announcements"  # it covers the table's buttons

_UNLESS_SET: dict[str, dict[str, Any]] = {
    "MappingKernelManager": {"cull_idle_timeout": 600, "cull_interval": 60},
    # Lab's style sheet covers what follows a lesson's question, before the lesson has been run.
    "LabApp": {"custom_css": True},
    "ServerApp": {"tornado_settings": {"static_custom_path": [str((STATIC / LAB_STYLES).parent)]}},
}


def install(prefix: Path, notebooks: str) -> None:
    """`notebooks` is where each user has them, below their server's root."""
    folder = notebooks.removesuffix("/")
    if folder != "." and not is_plain_path(folder):
        raise Error(
            f"Name the notebooks' folder from the server's root, with no spaces, as in bj51 or "
            f"courses/bj51, not {quote(notebooks)}."
        )
    template, settings = prefix / "share/jupyter/voila/templates/bj51", prefix / "etc/jupyter"
    try:
        trees.write(assets.gather(), template / "static")
        for file in files.TEMPLATE.glob("*.*"):
            shutil.copyfile(file, template / file.name)
        (template / "notebooks.txt").write_text("" if folder == "." else f"{folder}/", encoding="utf-8")
        voila = json.loads((files.VOILA / "voila.json").read_bytes())
        _add(settings / "voila.json", voila)
        # As a server's extension, Voila gives its exporter the server's settings.
        _add(settings / "jupyter_server_config.json", {"VoilaExporter": voila["VoilaExporter"]})
        _add(settings / "labconfig/page_config.json", {"disabledExtensions": {NEWS_PROMPT: True}})
        _add(settings / "jupyter_server_config.json", _UNLESS_SET, overrule=False)
    except OSError as error:
        raise Error(f"Cannot write {error.filename}: {error.strerror}. Run this as its owner.") from None


def _add(file: Path, additions: dict[str, dict[str, Any]], overrule: bool = True) -> None:
    """Whatever else the file holds stays."""
    try:
        settings = json.loads(file.read_bytes()) if file.exists() else {}
        for section, ours in additions.items():
            theirs = settings.get(section, {})
            settings[section] = {**theirs, **ours} if overrule else {**ours, **theirs}
    except (ValueError, TypeError, AttributeError):
        raise Error(f"{file} does not hold Jupyter settings as JSON. Mend it, or move it away.") from None
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(settings, indent=2), encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m bj51.launch.install", description=__doc__.splitlines()[0])
    parser.add_argument("notebooks", help="the notebooks' folder, from the root of each user's server")
    parser.add_argument("--prefix", type=Path, default=Path(sys.prefix), help="default: %(default)s")
    args = parser.parse_args()
    try:
        install(args.prefix, args.notebooks)
    except Error as refusal:
        parser.exit(2, f"{refusal}\n")

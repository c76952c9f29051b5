"""Every file that a page fetches."""

from bj51.launch import files, trees, vega
from bj51_widgets.hosts import sources


def gather() -> trees.Tree:
    """The template's styles, the widgets' scripts and styles under widgets/, and vega.js."""
    ours = trees.read(files.TEMPLATE / "static") | trees.read(sources.STATIC, "widgets/")
    return ours | {"vega.js": vega.bundle().encode()}

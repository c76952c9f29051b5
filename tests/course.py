"""The course as voila/templates/bj51/course.j2 describes it, and its contents as a notebook holds them."""

import base64
import json
import re
from types import SimpleNamespace

import jinja2
import vl_convert

from bj51.launch.files import NOTEBOOKS, TEMPLATE

_COURSE = jinja2.Template((TEMPLATE / "course.j2").read_text(encoding="utf-8")).module
LESSONS, PATHS = _COURSE.lessons, _COURSE.paths
RISING_BETS = re.compile(r"martingale|rising minimum|bet spread|daily-table\.(ipynb|html)", re.IGNORECASE)


def on_paths(*names):
    return [lesson for lesson in LESSONS if lesson["path"] in names]


def shown_code(notebook, **names):
    """What the cells that a page shows define, given these names and nothing else of the notebook's."""
    cells = json.loads((NOTEBOOKS / notebook).read_bytes())["cells"]
    shown = ["".join(cell["source"]) for cell in cells if "show-code" in cell["metadata"].get("tags", [])]
    exec("\n".join(shown), names)
    return SimpleNamespace(**names)


def contents_in_markdown(names):
    parts = []
    for path in PATHS:
        if path["name"] in names:
            rows = "\n".join(map(_row, on_paths(path["name"])))
            parts.append(
                f"## {path['title']}\n\n{path['about']}\n\n| | Lesson | Minutes |\n|-|:-|-:|\n{rows}"
            )
    return "\n\n".join(parts)


def _row(lesson):
    number = lesson["file"][:2]
    link = f"**[{int(number)}. {lesson['title']}]({lesson['file']})**"
    return f"| ![](attachment:{number}.png) | {link}<br>{lesson['asks']} | {lesson['minutes']} |"


def pictures(names):
    """As attachments, which Lab does not show if they are SVG."""
    attachments = {}
    for lesson in on_paths(*names):
        number = lesson["file"][:2]
        picture = (TEMPLATE / "static" / "pictures" / f"{number}.svg").read_text(encoding="utf-8")
        png = vl_convert.svg_to_png(picture, scale=0.75)
        attachments[f"{number}.png"] = {"image/png": base64.b64encode(png).decode()}
    return attachments

"""A teacher's folder: the manual's worked page, and notebooks as people really leave them."""

import re
import runpy
from contextlib import chdir
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_raw_cell

MANUAL = (Path(__file__).parents[1] / "docs/own-pages.md").read_text(encoding="utf-8")
_BLOCKS = re.findall(r"(?ms)^( *)```(?:python|markdown)\n(.*?)\n *```", MANUAL)
SOLUTIONS, PROSE, *CODE, GRADERS_TEST = (re.sub(f"(?m)^{indent}", "", text) for indent, text in _BLOCKS)
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="60"><path d="M0 0h600v60z"/></svg>'


def notebook(path, *cells, **metadata):
    """A cell that is bare text is code."""
    cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(new_notebook(cells=cells, metadata=metadata), path)


def worked(folder):
    folder.mkdir()
    (folder / "solutions.py").write_text(SOLUTIONS)
    with chdir(folder):
        runpy.run_path("solutions.py")
    notebook(folder / "Bust.ipynb", new_markdown_cell(PROSE), *CODE)
    return folder


def add_untidy_page(folder, *more):
    (folder / "data").mkdir()
    (folder / "data/mes mains.csv").write_text("17,20,12")
    (folder / "data/grades.csv").write_text("Ada,97")
    (folder / "A card.svg").write_text(PICTURE)
    (folder / "helper.py").write_text(
        "from pathlib import Path\n\n"
        "def totals():\n    return list(map(int, (Path('data') / 'mes mains.csv').read_text().split(',')))\n"
    )
    notebook(
        folder / "Séance 2.ipynb",
        new_raw_cell("author: me"),
        new_markdown_cell("# Totals < 21 & *more*\n\n![A card](A%20card.svg) Back to [week 1](Bust.ipynb)."),
        "%matplotlib inline\n!pip install -q altair\nimport altair as alt, bj51, helper, numpy as np",
        "from IPython.display import Markdown, display\n"
        "print('Median', np.median(helper.totals()))\n"
        "display(Markdown(r'**Half** is $\\frac12$'), bj51.Table(stack='T T 7 9 8 T').deal(1, 1))\n"
        "open('scratch.txt', 'w').write('x');",
        "rows = [{'total': total} for total in helper.totals()]\n"
        "alt.Chart({'values': rows}, width=600).mark_tick().encode(x='total:Q')",
        *more,
        "from bj51_widgets import TableWidget\ndisplay(TableWidget(bj51.Table(stack='T T 7 9 8 T')))",
        "from bj51_widgets.lessons import Choice, Explorer, bar_chart\n\n"
        "def draw(n):\n"
        "    drawn = np.random.default_rng(1).integers(n, n + 1) if n > 1 else 1\n"
        "    return bar_chart({'n': drawn}, f'Drew {drawn}', '', text=str)\n\n"
        "Explorer(draw, n=Choice('Size', [1, 2]))",
        kernelspec={"name": "conda-env-stats-py", "display_name": "stats", "language": "python"},
    )

import doctest
import re
from pathlib import Path

import pytest

from bj51 import jobs
from bj51.classroom.embedding import Embedding
from pressing import jobs_in

ROOT = Path(__file__).parents[1]


def test_the_readmes_example_runs_as_shown():
    failed, attempted = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_manuals_widget_works_as_shown():
    manual = (ROOT / "docs/development.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], names)
    with jobs_in(jobs.inline):
        state = names["Edge"]().receive({"do": "simulate"})
    assert state["error"] is None and re.fullmatch(r"\+0\.\d\d%", state["edge"])


def test_the_manuals_embedding_is_a_good_link():
    manual = (ROOT / "docs/embedding.md").read_text(encoding="utf-8")
    linked = Embedding.from_query(re.search(r'embed\.html(\?[^"]+)', manual)[1])
    assert (linked.stack, linked.stakes, linked.coach) == ("10 5 10 6 4 9", (1, 1), True)

import doctest
import re
from importlib import import_module
from inspect import getdoc
from pathlib import Path

import pytest

from bj51 import jobs
from bj51.classroom.embedding import Embedding
from compat.documented import CALLS, PACKAGES
from compat.observe import find
from pressing import jobs_in

ROOT = Path(__file__).parents[1]
WITH_EXAMPLES = [
    ".".join(path.relative_to(base).with_suffix("").parts).removesuffix(".__init__")
    for base, package in ((ROOT, "bj51"), (ROOT / "widgets", "bj51_widgets"))
    for path in sorted((base / package).rglob("*.py"))
    if b">>> " in path.read_bytes()
]


def test_the_readmes_example_runs_as_shown():
    failed, attempted = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_a_modules_examples_run_as_shown(module, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testmod(import_module(module), optionflags=doctest.ELLIPSIS)
    assert failed == 0 < attempted


def test_each_public_call_has_an_example():
    """A method's may stand in its class's docstring."""
    names = [f"{package}:{name}" for package in PACKAGES for name in import_module(package).__all__]
    names += [f"{module}:{name}" for module, calls in CALLS.items() for name in calls.split()]
    examples = {name: getdoc(find(name)) or "" for name in names if not name.endswith("Error")}
    for name, own in examples.items():
        owner, _, method = name.rpartition(".")
        assert ">>>" in own or (":" in owner and f".{method}(" in getdoc(find(owner))), name


@pytest.mark.parametrize("page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda page: page.name)
def test_links_lead_to_a_page_and_its_heading(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"(?m)^#+ (.+)", target.read_text(encoding="utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings], anchor


@pytest.mark.parametrize("page", ["solver", "simulator", "evidence"])
def test_a_pages_examples_run(page):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / f"docs/{page}.md").read_text(encoding="utf-8"), re.S)
    assert blocks
    exec("\n".join(blocks), {})


def test_the_manuals_widget_works_as_shown():
    manual = (ROOT / "docs/development.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], names)
    with jobs_in(jobs.inline):
        state = names["Edge"]().receive({"do": "simulate"})
    assert state["error"] is None and re.fullmatch(r"\+0\.\d\d%", state["edge"])


def test_the_manuals_embedding_is_a_good_link():
    manual = (ROOT / "docs/site.md").read_text(encoding="utf-8")
    linked = Embedding.from_query(re.search(r'embed\.html(\?[^"]+)', manual)[1])
    assert (linked.stack, linked.stakes, linked.coach) == ("10 5 10 6 4 9", (1, 1), True)

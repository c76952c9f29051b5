"""A teacher's own notebooks, short of a browser: see tests/extra/test_installed.py for that."""

import json
import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

import own_course
from bj51 import Error
from bj51.cli import main
from bj51.launch import own_pages, trees
from bj51.site import importable, lite
from bj51.site.pages import Frame, RenderedNotebook
from own_course import notebook


def read(folder):
    return own_pages.read(str(folder))


def sources(own):
    return [cell["source"] for each in own.notebooks.values() for cell in each["cells"]]


def html_of(folder, *cells):
    notebook(folder / "Week 1.ipynb", *cells)
    own = read(folder)
    (name,) = own.notebooks
    page = RenderedNotebook.of(name, own.page(name, ""), own.used, hide_daily=False)
    return Frame("assets/", {}, {}, None, False, "", own.menu).html(page)


def test_any_name_gets_a_plain_address_of_its_own_a_title_and_its_place(tmp_path):
    for name in ("week 10", "Week_2", "index", "Неделя 1", "Задача 1", "_draft", "._index"):
        notebook(tmp_path / f"{name}.ipynb", "1")
    notebook(
        tmp_path / "Été.IPYNB", "# no heading", new_markdown_cell("Read\n\n## *Odds* &amp; `<b>`\n# Next")
    )
    names, titles = zip(*read(tmp_path).menu, strict=True)
    assert titles == ("index", "Week 2", "week 10", "Odds & <b>", "Задача 1", "Неделя 1")
    assert names[:4] == tuple(f"class-{name}.ipynb" for name in ("index", "week-2", "week-10", "ete"))
    assert all(re.fullmatch(r"class-1-\w{8}\.ipynb", name) for name in names[4:])
    notebook(tmp_path / "week-2.ipynb", "1")
    with pytest.raises(Error, match="would have the same address"):
        read(tmp_path)


def test_an_old_notebook_with_no_ids_and_a_byte_order_mark_becomes_a_valid_one(tmp_path):
    cell = {"cell_type": "code", "source": ["1 +\\\n", "1"], "metadata": {}, "outputs": []}
    old = {"nbformat": 4, "nbformat_minor": 0, "metadata": {}, "cells": [cell]}
    (tmp_path / "old.ipynb").write_text(json.dumps(old), encoding="utf-8-sig")
    own = read(tmp_path)
    assert sources(own) == ["<h1>old</h1>", "1 +\\\n1"]
    nbformat.validate(own.notebooks["class-old.ipynb"])


def test_only_what_a_page_names_is_published_and_all_of_that_is_listed(tmp_path, capsys):
    folder = own_course.worked(tmp_path / "week1")
    (tmp_path / "private.csv").touch()
    (folder / ".env").touch()
    own_course.add_untidy_page(
        folder,
        "'../private.csv', '.env', 'Bust.ipynb'  # not 'solutions.py'",
        new_markdown_cell("<!-- [Later](solutions.py) -->"),
    )
    notebook(folder / "Bust_Solutions.ipynb", "SECRET")
    notebook(folder / "nbgrader.ipynb", "### BEGIN SOLUTION\nSECRET\n### END SOLUTION")
    notebook(folder / "whole.ipynb", new_code_cell("SECRET", metadata={"nbgrader": {"solution": True}}))
    notebook(folder / "otter.ipynb", "SECRET = 1  # SOLUTION")
    own, said = read(folder), capsys.readouterr().out.splitlines()
    assert list(own.notebooks) == ["class-bust.ipynb", "class-seance-2.ipynb"]
    assert set(own.used) == {"risk.exercise", "helper.py", "data/mes mains.csv"}
    assert [name.split("/")[-1] for name in own.linked] == ["a-card.svg"]
    assert [line.split()[0] for line in said] == ["Leaving"] * 4 + ["Adding"] * 6

    lite.write_lessons(tmp_path / "lite", False, own)
    assert all((tmp_path / "lite" / name).exists() for name in (*own.notebooks, *own.used, *own.linked))
    assert "Totals &lt; 21 &amp; more" in (tmp_path / "lite/contents.ipynb").read_text()


def test_solutions_are_left_out_however_they_are_named_or_tagged(tmp_path):
    solved = ("BustSolutions", "HW1Answers", "hw1_sol", "hw1-KEY", "Answer key 2")
    for name in (*solved, "Key ideas", "Resolution", "Unsolved"):
        notebook(tmp_path / f"{name}.ipynb", "1")
    notebook(tmp_path / "tagged.ipynb", new_code_cell("SECRET", metadata={"tags": ["solution"]}))
    notebook(tmp_path / "otter.ipynb", "SECRET = 1  #SOLUTION")
    assert [title for _, title in read(tmp_path).menu] == ["Key ideas", "Resolution", "Unsolved"]


def test_what_a_page_hides_is_either_removed_or_owned_up_to(tmp_path, capsys):
    html = html_of(
        tmp_path,
        new_markdown_cell("# Odds <!-- SECRET -->\n\n`<!-- shown -->`"),
        "from bj51_widgets.lessons import Exercise\nexercise = Exercise(abs, [1])",
        new_code_cell("answer = 4 / 13", metadata={"tags": ["lab-only"]}),
        new_code_cell("'SECRET'", metadata={"tags": ["remove_cell"]}),
        new_code_cell("'secret'.upper()", metadata={"tags": ["remove-output"]}),
    )
    assert "SECRET" not in html and "&lt;!-- shown" in html
    assert "Week 1.ipynb hides, in a site's files: cell 2, 3" in capsys.readouterr().out


def test_of_a_package_only_the_modules_that_are_imported_are_published(tmp_path):
    used = {
        "tools/__init__.py": b"from .cards import (\n    deck,\n    ranks as r,\n)",
        "tools/cards/deck.py": b"from .. import rules",
        "tools/cards/ranks.py": b"",
        "tools/rules.py": b"import json, tools.shoe as shoe",
        "tools/shoe.py": b"",
        "tools/odds.py": b"",
    }
    private = {"tools/marking.py": b"open('grades.csv')", "grades.csv": b"", "json.py": b""}
    trees.write(used | private | {"tools/.ipynb_checkpoints/odds-checkpoint.py": b""}, tmp_path)
    notebook(tmp_path / "Odds.ipynb", "import math; from tools import odds")
    assert read(tmp_path).used == used


def test_a_search_for_files_is_refused_since_it_would_find_none(tmp_path):
    notebook(tmp_path / "a.ipynb", "1", "sum(1 for file in Path('data').glob('*.csv'))")
    with pytest.raises(Error, match=r"a.ipynb, cell 2 looks for files with glob"):
        read(tmp_path)


def test_a_helpers_chart_of_a_file_is_drawn_with_no_network(tmp_path):
    (tmp_path / "hands.csv").write_text("total\n17\n", encoding="utf-8-sig")
    (tmp_path / "plots.py").write_text(
        "import altair as alt\nticks = alt.Chart('hands.csv').mark_tick().encode(x='total:Q')"
    )
    html = html_of(
        tmp_path, "import plots\nplots.ticks", "plots.ticks | plots.ticks.properties(data='hands.csv')"
    )
    specs = re.findall(r"data-spec='(.*?)'", html)
    assert json.loads(specs[0])["data"] == {"values": "total\n17\n", "format": {"type": "csv"}}
    assert len(specs) == 2 and '"url"' not in specs[1]


def test_a_formula_in_a_table_may_have_a_bar(tmp_path):
    html = html_of(tmp_path, new_markdown_cell("| $P(A|B)$ | Stake |\n|---|---|\n|$5|$10|"))
    assert (html.count("<th>"), html.count("<td>"), html.count("<math")) == (2, 2, 1)


def test_html_in_prose_may_quote_an_address_in_any_way(tmp_path):
    (tmp_path / "a.png").touch()
    html = html_of(
        tmp_path, new_markdown_cell("<img src='a.png'> <img src=a.png> <a href = 'Week 1.ipynb#b'>b</a>")
    )
    assert html.count('src="assets/class-files/00000000/a.png"') == 2
    assert 'href="class-week-1.html#b"' in html


@pytest.mark.parametrize(
    ("written", "becomes"),
    [
        ("[a](Week%202.ipynb#odds)", "[a](class-week-2.ipynb#odds)"),
        ("[a](<./Week 2.ipynb> 'next')", "[a](class-week-2.ipynb 'next')"),
        ('<a href="Week 2.ipynb">', '<a href="class-week-2.ipynb">'),
        ("[a]: Week%202.ipynb", "[a]: class-week-2.ipynb"),
        ("[a](practice.ipynb)", "[a](class-practice.ipynb)"),
        ("[a](../bj51-lessons/five.ipynb)", "[a](five.ipynb)"),
        ("![](attachment:a%20b.png)", "![](data:image/png;base64,AAAA)"),
        ("[a](slides(1).PDF)", "[a](class-files/00000000/slides-1.pdf)"),
        ("`[a](practice.ipynb)` [b](https://a.test/practice.ipynb)", None),
        ("[a](missing.ipynb)", None),
    ],
)
def test_a_link_follows_its_target(tmp_path, capsys, written, becomes):
    for name in ("Week 2", "practice"):
        notebook(tmp_path / f"{name}.ipynb", "1")
    (tmp_path / "slides(1).PDF").touch()
    cell = new_markdown_cell(written, attachments={"a b.png": {"image/png": "AAAA"}})
    notebook(tmp_path / "a.ipynb", cell)
    assert sources(read(tmp_path))[1] == (becomes or written)
    assert ("a.ipynb, cell 1 links to missing.ipynb" in capsys.readouterr().out) == ("missing" in written)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "has no notebook to publish"),
        (b"", "a.ipynb is not a whole notebook"),
        (b'{"nbformat": 4, "metadata": {}, "cells": [{}]}', "a.ipynb is not a whole notebook"),
        (b'{"nbformat": 4, "cells": [], "metadata": {"kernelspec": {"language": "R"}}}', "only Python"),
    ],
)
def test_a_folder_that_cannot_be_published_is_refused_before_anything_is_written(
    tmp_path, capsys, content, words
):
    if content is not None:
        (tmp_path / "a.ipynb").write_bytes(content)
    for pages, expected in ((tmp_path, words), (tmp_path / "none", "--pages takes a folder")):
        assert main(["site", str(tmp_path / "site"), "--pages", str(pages)]) == 2
        assert expected in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def f():\n    if False:\n        import scipy.stats", "a.ipynb, cell 2 imports scipy.stats"),
        ("import json, matplotlib.pyplot as plt", "Draw with Altair"),
        ("from IPython.display import display, Audio", "Import only display, HTML"),
        ("importlib.import_module('pandas')", "imports pandas"),
        ("from bj51 import gym", "imports bj51.gym"),
        ("import helper", "helper.py imports pandas"),
        ("import json\n%timeit 1", "cell 2: `%timeit 1` needs IPython"),
        ("try:\n    import google.colab\nexcept ImportError:\n    import json", None),
        ("if 1:\n    %pip install pandas\nimport math\nfrom IPython.display import HTML", None),
        (new_code_cell("import pandas", metadata={"tags": ["lab-only"]}), None),
    ],
)
def test_code_that_a_browser_cannot_run_is_named(tmp_path, code, words):
    (tmp_path / "helper.py").write_text("import pandas")
    notebook(tmp_path / "a.ipynb", new_markdown_cell("# A"), code)
    if words:
        with pytest.raises(Error, match=re.escape(words)):
            importable.check(read(tmp_path), {"json", "helper", "bj51"})
    else:
        importable.check(read(tmp_path), {"json"})


def test_a_page_shows_its_code_and_fresh_outputs_in_order_but_no_answer(tmp_path):
    html = html_of(
        tmp_path,
        new_markdown_cell("# `<script>` & co"),
        new_code_cell(
            "print(6 * 7); display(6 * 8); print(6 * 9); 6 * 6;  # not shown",
            outputs=[new_output("stream", text="STALE")],
        ),
        "class Drawn:\n    def _repr_png_(self): return b'png'\nDrawn()",
        "from bj51_widgets.lessons import Exercise\nexercise = Exercise(lambda SECRET: 1, [1])",
        "feedback = exercise.check(lambda n: ...)\nassert feedback, feedback",
        "# YOUR CODE HERE\nraise NotImplementedError()",
        "exercise.check(...)",
        "import otter\ngrader = otter.Notebook()",
        new_code_cell("1 / 0", metadata={"tags": ["raises-exception"]}),
    )
    assert re.findall(r'tabindex="0">(\d+)', html) == ["42", "48", "54"]
    assert 'src="data:image/png;base64,cG5n"' in html
    assert html.count('"site-output site-code"') == 7
    assert html.count("is written and marked in the notebook") == 2
    assert not re.search("STALE|SECRET|Not attempted|<script>", html)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("raise SystemExit", "Week 1.ipynb, cell 2 failed"),
        ("class A:\n    _repr_javascript_ = lambda self: '1'\nA()", "Week 1.ipynb, cell 2 shows an output"),
    ],
)
def test_a_cell_that_fails_or_cannot_be_drawn_is_named(tmp_path, code, words):
    with pytest.raises(Error, match=words):
        html_of(tmp_path, "1", code, "3")

"""The conventions that every lesson keeps, and the course's description of them."""

import ast
import re

import nbformat
import pytest

import course
from bj51.launch.files import LESSON_PAGE, NOTEBOOKS, TEMPLATE
from bj51.launch.own_pages import OwnPages
from bj51.site import lite
from bj51.site.inside.cells import Cells

LESSONS = sorted(path.name for path in NOTEBOOKS.iterdir() if LESSON_PAGE.fullmatch(path.name))
TAGS = {"lab-only", "rising-bets", "scaffold", "show-code"}
SCAFFOLDING = re.compile(r"\b(Question|say|show_table)\(")


def read(name, folder=NOTEBOOKS):
    return nbformat.read(folder / name, as_version=4)


def tags(cell):
    return set(cell.metadata.get("tags", []))


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def test_the_course_describes_each_lesson():
    assert [lesson["file"] for lesson in course.LESSONS] == LESSONS
    for lesson in course.LESSONS:
        assert read(lesson["file"]).metadata.title == lesson["title"].replace("\ufe0e", "")
        assert (TEMPLATE / "static" / "pictures" / f"{lesson['file'][:2]}.svg").exists()


@pytest.mark.parametrize("name", ["00-play.ipynb", "contents.ipynb"])
def test_the_contents_in_a_notebook_are_up_to_date(name):
    (cell,) = [cell for cell in read(name).cells if "contents" in cell.metadata]
    assert cell.source == course.contents_in_markdown(cell.metadata.contents), "run refresh_notebooks.py"
    assert set(re.findall(r"attachment:(\S+)\)", cell.source)) == set(cell.attachments)


def test_the_main_path_is_the_first_lessons_in_order_and_answers_the_headline():
    main = [lesson["file"] for lesson in course.on_paths("core")]
    assert main == LESSONS[: len(main)]
    assert {"03-the-missing-two.ipynb", "06-the-evidence.ipynb"} <= set(main)


@pytest.mark.parametrize("path", [path["name"] for path in course.PATHS])
def test_each_lesson_leads_to_the_next_on_its_path(path):
    names = [lesson["file"] for lesson in course.on_paths(path)]
    for name, following in zip(names, [*names[1:], "contents.ipynb"], strict=True):
        ending = [cell.source for cell in read(name).cells if not tags(cell) & {"lab-only", "rising-bets"}][
            -3:
        ]
        assert f"]({following})" in "".join(ending), name


@pytest.mark.parametrize("name", LESSONS)
def test_scaffolding_is_folded_and_nothing_else_is(name):
    for cell in code_cells(read(name)):
        scaffold = "scaffold" in tags(cell)
        assert tags(cell) <= TAGS, cell.source
        assert scaffold == cell.metadata.get("jupyter", {}).get("source_hidden", False), cell.source
        assert scaffold or not SCAFFOLDING.search(cell.source), cell.source
        if scaffold:  # Lab shows a folded cell's first line
            assert cell.source.startswith("# ") and "show-code" not in tags(cell), cell.source


@pytest.mark.parametrize("name", LESSONS)
def test_a_stored_question_keeps_its_answer_folded(name):
    questions = [cell for cell in code_cells(read(name)) if "Question(" in cell.source]
    assert questions
    for cell in questions:
        assert ast.unparse(ast.parse(cell.source).body[-1].value.func).endswith("Question"), cell.source
        (output,) = cell.outputs
        shown, answer = output.data["text/html"].split("<details><summary>Skip to the answer</summary>")
        ending = answer.removesuffix("</details></div>")[-30:]
        assert ending not in shown + output.data["text/plain"]


def test_with_no_daily_table_the_lessons_leave_out_rising_bets_and_still_run(tmp_path):
    lite.write_lessons(tmp_path / "files", hide_daily=True, own=OwnPages())
    assert sorted(path.name for path in (tmp_path / "files").iterdir()) == [*LESSONS, "contents.ipynb"]
    shortened = [name for name in LESSONS if any("rising-bets" in tags(cell) for cell in read(name).cells)]
    assert shortened
    for name in [*LESSONS, "contents.ipynb"]:
        notebook = read(name, tmp_path / "files")
        assert not [cell.source for cell in notebook.cells if course.RISING_BETS.search(cell.source)]
        if name in shortened:
            cells = Cells()
            for cell in code_cells(notebook):
                cells.run(cell.source)

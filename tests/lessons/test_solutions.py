"""Each lesson's exercises, in its notebook's own context.

An exercise's cell is tagged `lab-only` and ends with `check("lesson.name", answer)`. The file in
tests/solutions/ with the notebook's name defines again what the starters define, and may use what the
notebook's first cell, shown code and functions do. For each exercise:

- `WRONG` has at least three plausible wrong answers, each with words of its own from the feedback. In place
  of an answer it may give a piece of the solution and its replacement.
- `RIGHT` may have other right answers, such as those in NumPy.
- `STILL_RIGHT` lists each mutant of the solution that the checker accepts, under the reason why it should.
"""

import ast
import pkgutil
import re
from functools import cache, wraps
from importlib import import_module
from itertools import chain
from pathlib import Path
from statistics import median
from types import SimpleNamespace

import nbformat
import pytest

from bj51_widgets.lessons import Puzzle, check, exercises
from mutants import mutants

ROOT = Path(__file__).parents[2]
NONSENSE = (None, "?", object(), lambda *_: object(), lambda *_: 1 / 0)
UNCLEAN = re.compile(r"`|np\.|array\(|<lambda>|\n|ellipsis|empty list")


def code_cells(notebook):
    return [cell for cell in nbformat.read(notebook, as_version=4).cells if cell.cell_type == "code"]


def closing_check(cell):
    """The exercise and the answer's name, if the cell ends by checking one."""
    match ast.parse(cell.source).body:
        case [*_, ast.Expr(ast.Call(ast.Name("check"), [ast.Constant(name), ast.Name(answer)]))]:
            return name, answer


EXERCISES = {
    found[0]: SimpleNamespace(notebook=notebook, answer=found[1], cell=cell)
    for notebook in sorted(ROOT.glob("notebooks/[0-9][0-9]-*.ipynb"))
    for cell in code_cells(notebook)
    if (found := closing_check(cell))
}


def solutions(notebook):
    return (ROOT / "tests" / "solutions" / f"{notebook.stem}.py").read_text(encoding="utf-8")


@cache
def solved(notebook):
    """The names that a student has once all is solved. The figures are left undrawn, for speed."""
    names = {"__name__": "__main__", "median": median}  # which a mutant may call
    for place, cell in enumerate(code_cells(notebook)):
        whole = place == 0 or "show-code" in cell.metadata.get("tags", [])
        for node in ast.parse(cell.source).body:
            if isinstance(node, ast.FunctionDef) or (whole and not isinstance(node, ast.Expr)):
                exec(ast.unparse(node), names)
    exec(solutions(notebook), names)
    return names


@cache
def solution_source(name):
    """The statements that make the answer, with its helpers but no other exercise's answer."""
    exercise = EXERCISES[name]
    text, wanted, kept = solutions(exercise.notebook), {exercise.answer}, []
    others = {other.answer for other in EXERCISES.values()} - wanted
    for node in reversed(ast.parse(text).body):
        source = ast.get_source_segment(text, node)
        if re.match(r"(?:def )?([\w.]+)", source)[1] in wanted:
            wanted |= {part.id for part in ast.walk(node) if isinstance(part, ast.Name)} - others
            kept.insert(0, source)
    return "\n".join(kept)


def answer_from(name, source):
    names = dict(solved(EXERCISES[name].notebook))
    exec(source, names)
    key = EXERCISES[name].answer
    if callable(names[key]):
        names[key] = shallow(names[key])
    return names[key]


def shallow(function):
    """A mutant that lost its base case would draw the whole deck, in every order."""
    calls = []

    @wraps(function)
    def limited(*arguments):
        calls.append(arguments)
        try:
            if len(calls) > 20:
                raise RecursionError
            return function(*arguments)
        finally:
            calls.pop()

    return limited


def listed(table, name):
    return solved(EXERCISES[name].notebook).get(table, {}).get(name, {})


@pytest.mark.parametrize("name", EXERCISES)
def test_a_starter_waits_and_right_answers_pass(name):
    cell = EXERCISES[name].cell
    assert "lab-only" in cell.metadata.tags
    waiting = check(name, answer_from(name, cell.source))
    assert waiting.status == "not attempted" and not waiting
    for answer in (answer_from(name, solution_source(name)), *listed("RIGHT", name)):
        feedback = check(name, answer)
        assert feedback and not UNCLEAN.search(feedback.message), feedback


@pytest.mark.parametrize("name", EXERCISES)
def test_wrong_answers_are_told_why(name):
    assert len({words for *_, words in listed("WRONG", name)}) >= 3
    for *made, words in [*listed("WRONG", name), *((answer, "") for answer in NONSENSE)]:
        if len(made) == 2:
            assert made[0] in solution_source(name)
            made = [answer_from(name, solution_source(name).replace(*made))]
        feedback = check(name, *made)
        assert not feedback and feedback.status == "wrong" and words in feedback.message, (words, feedback)
        assert not UNCLEAN.search(feedback.message), feedback


@pytest.mark.parametrize("name", EXERCISES)
def test_every_simple_mutation_of_a_solution_is_refused_unless_it_is_still_right(name):
    def passes(source):
        try:
            answer = answer_from(name, source)
        except ValueError:  # the engine refuses to make it
            return False
        return check(name, answer)

    found = list(mutants(solution_source(name)))
    assert found
    accepted = sorted(line for line, source in found if passes(source))
    assert accepted == sorted(chain(*listed("STILL_RIGHT", name).values())), repr(accepted)


def test_an_exercise_that_uses_an_unfinished_one_says_so():
    starter = EXERCISES["rules.total"].cell.source
    feedback = check(
        "rules.copycat", answer_from("rules.copycat", f"{starter}\n{solution_source('rules.copycat')}")
    )
    assert feedback.status == "not attempted" and "earlier exercise" in feedback.message


def test_the_notebooks_set_every_exercise_and_two_or_three_each():
    for lesson in pkgutil.iter_modules(exercises.__path__):
        members = vars(import_module(f"{exercises.__name__}.{lesson.name}"))
        names = {f"{lesson.name}.{key}" for key, member in members.items() if isinstance(member, Puzzle)}
        assert names <= EXERCISES.keys() and 2 <= len(names) <= 3
